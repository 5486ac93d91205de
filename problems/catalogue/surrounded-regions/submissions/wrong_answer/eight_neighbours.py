class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        stack = [(r, c) for r in range(rows) for c in (0, columns - 1)]
        stack += [(r, c) for r in (0, rows - 1) for c in range(columns)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O":
                board[r][c] = "S"
                stack += [(y, x) for y in (r - 1, r, r + 1) for x in (c - 1, c, c + 1)]
        for row in board:
            row[:] = ["O" if stone == "S" else "X" for stone in row]
