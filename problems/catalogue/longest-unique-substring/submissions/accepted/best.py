class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen = {}
        start = best = 0
        for end, character in enumerate(s):
            # A copy before the start is outside the window, and must not pull the start back.
            start = max(start, last_seen.get(character, -1) + 1)
            last_seen[character] = end
            best = max(best, end - start + 1)
        return best
