class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []

        def place(row, queens, differences, sums):
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])
            for c in range(n):
                if c not in queens and abs(row - c) not in differences and row + c not in sums:
                    place(row + 1, queens + [c], differences + [abs(row - c)], sums + [row + c])

        place(0, [], [], [])
        return boards
