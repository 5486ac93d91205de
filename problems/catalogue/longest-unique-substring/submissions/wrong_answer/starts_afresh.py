class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        seen, best = set(), 0
        for character in s:
            if character in seen:
                seen.clear()
            seen.add(character)
            best = max(best, len(seen))
        return best
