class Solution:
    def solve(self, board: list[list[str]]) -> None:
        for r in range(1, len(board) - 1):
            for c in range(1, len(board[0]) - 1):
                if board[r - 1][c] == board[r + 1][c] == board[r][c - 1] == board[r][c + 1] == "X":
                    board[r][c] = "X"
