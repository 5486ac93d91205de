from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        supply = Counter(letter for line in board for letter in line)
        if any(supply[letter] < word.count(letter) for letter in word):
            return False
        # A path can be traced from either end, and the rarer letter has fewer starts.
        if supply[word[-1]] < supply[word[0]]:
            word = word[::-1]

        def trace(row: int, column: int, index: int) -> bool:
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[row][column] = "#"
            found = (
                trace(row - 1, column, index + 1)
                or trace(row + 1, column, index + 1)
                or trace(row, column - 1, index + 1)
                or trace(row, column + 1, index + 1)
            )
            board[row][column] = word[index]
            return found

        return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
