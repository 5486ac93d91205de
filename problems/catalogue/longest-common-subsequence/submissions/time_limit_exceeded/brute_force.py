class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        def longest_from(i: int, j: int) -> int:
            if i == len(text1) or j == len(text2):
                return 0
            if text1[i] == text2[j]:
                return 1 + longest_from(i + 1, j + 1)
            return max(longest_from(i + 1, j), longest_from(i, j + 1))

        return longest_from(0, 0)
