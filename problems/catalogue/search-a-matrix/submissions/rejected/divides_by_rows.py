class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        rows = len(matrix)
        low, high = 0, rows * len(matrix[0]) - 1
        while low <= high:
            middle = (low + high) // 2
            number = matrix[middle // rows][middle % rows]
            if number == target:
                return True
            if number < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
