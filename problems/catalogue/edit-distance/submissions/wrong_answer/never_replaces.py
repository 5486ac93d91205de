class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        row = list(range(len(word2) + 1))
        for i, old in enumerate(word1, 1):
            above, row = row, [i]
            for j, new in enumerate(word2):
                row.append(above[j] if old == new else 1 + min(above[j + 1], row[j]))
        return row[-1]
