class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []
        queens = []  # The column of each row's queen.
        # Along a diagonal, either row - column or row + column stays the same.
        columns, differences, sums = set(), set(), set()

        def place(row: int) -> None:
            if row == n:
                boards.append(["." * column + "Q" + "." * (n - 1 - column) for column in queens])
                return
            for column in range(n):
                if column in columns or row - column in differences or row + column in sums:
                    continue
                queens.append(column)
                columns.add(column)
                differences.add(row - column)
                sums.add(row + column)
                place(row + 1)
                queens.pop()
                columns.remove(column)
                differences.remove(row - column)
                sums.remove(row + column)

        place(0)
        return boards
