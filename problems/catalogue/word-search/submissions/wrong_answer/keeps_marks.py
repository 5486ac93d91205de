class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(r, c, index):
            if index == len(word):
                return True
            if not (0 <= r < rows and 0 <= c < columns) or board[r][c] != word[index]:
                return False
            board[r][c] = "#"
            cells = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
            return any(trace(*cell, index + 1) for cell in cells)

        return any(trace(r, c, 0) for r in range(rows) for c in range(columns))
