class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards, board = [], ["." * n] * n

        def place(row, queens, differences, sums):
            if row == n:
                boards.append(board)
            for c in range(n):
                if c not in queens and row - c not in differences and row + c not in sums:
                    board[row] = "." * c + "Q" + "." * (n - 1 - c)
                    place(row + 1, queens + [c], differences + [row - c], sums + [row + c])
                    board[row] = "." * n

        place(0, [], [], [])
        return boards
