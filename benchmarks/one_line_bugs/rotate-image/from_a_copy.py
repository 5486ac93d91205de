class Solution:
    def rotate(self, matrix):
        size = len(matrix)
        old = matrix.copy()
        for r in range(size):
            for c in range(size):
                matrix[c][size - 1 - r] = old[r][c]
