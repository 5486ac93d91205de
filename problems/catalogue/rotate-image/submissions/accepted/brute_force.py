class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        before = [list(cells) for cells in matrix]
        for row in range(n):
            for column in range(n):
                matrix[column][n - 1 - row] = before[row][column]
