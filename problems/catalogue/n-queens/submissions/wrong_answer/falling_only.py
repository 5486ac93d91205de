class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []

        def place(row, queens, differences):
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])
            for c in range(n):
                if c not in queens and row - c not in differences:
                    place(row + 1, queens + [c], differences + [row - c])

        place(0, [], [])
        return boards
