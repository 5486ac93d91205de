class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        chosen = matrix[0]
        for row in matrix:
            if row[0] < target:
                chosen = row
        return target in chosen
