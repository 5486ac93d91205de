# Keeps no record of earlier rolls, so on a board that cannot be won it never stops.
class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        last = n * n

        def destination(square: int) -> int:
            row, column = divmod(square - 1, n)
            if row % 2 == 1:
                column = n - 1 - column
            jump = board[n - 1 - row][column]
            return square if jump == -1 else jump

        squares, rolls = {1}, 0
        while squares:
            if last in squares:
                return rolls
            squares = {
                destination(landing)
                for square in squares
                for landing in range(square + 1, min(square + 6, last) + 1)
            }
            rolls += 1
        return -1
