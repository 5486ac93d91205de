class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        before = matrix.copy()
        for row in range(n):
            for column in range(n):
                matrix[column][n - 1 - row] = before[row][column]
