class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, last_seen, pieces = set(t), {}, []
        for end, letter in enumerate(s):
            if letter in wanted:
                last_seen[letter] = end
                if len(last_seen) == len(wanted):
                    start = min(last_seen.values())
                    pieces.append((end - start + 1, start))
        length, start = min(pieces, default=(0, 0))
        return s[start : start + length]
