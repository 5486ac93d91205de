class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        longest = 0
        for end in range(1, len(text1) + 1):
            if text1[end - longest - 1 : end] in text2:
                longest += 1
        return longest
