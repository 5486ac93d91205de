class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []

        def place(row, queens, differences, sums):
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - 1 - c) for c in queens])
                return True
            for c in range(n):
                if c not in queens and row - c not in differences and row + c not in sums:
                    if place(row + 1, queens + [c], differences + [row - c], sums + [row + c]):
                        return True
            return False

        place(0, [], [], [])
        return boards
