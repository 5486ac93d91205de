class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix = [list(cells) for cells in zip(*reversed(matrix), strict=True)]
        return matrix
