class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        seen = set()
        start = best = 0
        for end, character in enumerate(s):
            if character in seen:
                seen.discard(s[start])
                start += 1
            seen.add(character)
            best = max(best, end - start + 1)
        return best
