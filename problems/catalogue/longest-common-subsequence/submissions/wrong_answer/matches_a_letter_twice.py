class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        row = [0] * len(text2)
        for letter in text1:
            left = 0
            for j, other in enumerate(text2):
                if row[j] > left:
                    left = row[j]
                if letter == other:
                    left += 1
                row[j] = left
        return row[-1]
