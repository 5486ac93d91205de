class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        uncut = {(row, column) for row in range(len(matrix)) for column in range(len(matrix[0]))}
        row, column, down, across = 0, 0, 0, 1
        order = []
        while uncut:
            order.append(matrix[row][column])
            uncut.remove((row, column))
            if (row + down, column + across) not in uncut:
                down, across = across, -down
            row, column = row + down, column + across
        return order
