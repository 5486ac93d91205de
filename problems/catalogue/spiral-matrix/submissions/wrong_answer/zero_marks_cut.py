class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        def is_uncut(row: int, column: int) -> bool:
            is_inside = 0 <= row < len(matrix) and 0 <= column < len(matrix[0])
            return is_inside and matrix[row][column] != 0

        row, column, down, across = 0, 0, 0, 1
        order = []
        for _ in range(len(matrix) * len(matrix[0])):
            order.append(matrix[row][column])
            matrix[row][column] = 0
            if not is_uncut(row + down, column + across):
                down, across = across, -down
            row, column = row + down, column + across
            if not is_uncut(row, column):
                break
        return order
