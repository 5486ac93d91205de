class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = {}
        start = best = 0
        for end, letter in enumerate(s):
            counts[letter] = counts.get(letter, 0) + 1
            while len(counts) - 1 > k:
                counts[s[start]] -= 1
                if not counts[s[start]]:
                    del counts[s[start]]
                start += 1
            best = max(best, end - start + 1)
        return best
