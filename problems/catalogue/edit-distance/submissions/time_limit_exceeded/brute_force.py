class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        def cost(i: int, j: int) -> int:
            if i == len(word1) or j == len(word2):
                return len(word1) - i + len(word2) - j
            if word1[i] == word2[j]:
                return cost(i + 1, j + 1)
            return 1 + min(cost(i + 1, j + 1), cost(i + 1, j), cost(i, j + 1))

        return cost(0, 0)
