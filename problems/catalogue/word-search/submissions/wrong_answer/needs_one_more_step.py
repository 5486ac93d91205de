class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def trace(row, column, index):
            if index == len(word):
                return True
            if board[row][column] != word[index]:
                return False
            board[row][column] = "#"
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] != "#":
                    if trace(r, c, index + 1):
                        return True
            board[row][column] = word[index]
            return False

        return any(trace(r, c, 0) for r in range(rows) for c in range(columns))
