class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # row[j] is the cost of turning the letters of word1 read so far into word2[:j].
        row = list(range(len(word2) + 1))
        for i, old in enumerate(word1, 1):
            above, row = row, [i]
            for j, new in enumerate(word2, 1):
                if old == new:
                    row.append(above[j - 1])
                else:
                    # Replace, delete or insert.
                    row.append(1 + min(above[j - 1], above[j], row[j - 1]))
        return row[-1]
