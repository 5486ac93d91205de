class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        order = []
        while top <= bottom and left <= right:
            for column in range(left, right + 1):
                order.append(matrix[top][column])
            for row in range(top + 1, bottom + 1):
                order.append(matrix[row][right])
            # A single row or column has no way back.
            if top < bottom and left < right:
                for column in range(right - 1, left - 1, -1):
                    order.append(matrix[bottom][column])
                for row in range(bottom - 1, top, -1):
                    order.append(matrix[row][left])
            top, bottom = top + 1, bottom - 1
            left, right = left + 1, right - 1
        return order
