class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def trace(r, c, index):
            if index == len(word):
                return True
            try:
                if board[r][c] != word[index]:
                    return False
            except IndexError:
                return False
            board[r][c] = "#"
            cells = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            found = any(trace(*cell, index + 1) for cell in cells)
            board[r][c] = word[index]
            return found

        return any(trace(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
