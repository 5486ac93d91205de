class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        start = best = 0
        for end, character in enumerate(s):
            if last_seen.get(character, -1) >= start:
                best = max(best, end - start)
                start = last_seen[character] + 1
            last_seen[character] = end
        return best
