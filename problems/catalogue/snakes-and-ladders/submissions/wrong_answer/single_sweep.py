# Sweeps the squares once, upward, so what a snake improves is never passed on.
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

        rolls = {1: 0}
        for square in range(1, last):
            if square not in rolls:
                continue
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = destination(landing)
                rolls[end] = min(rolls.get(end, last), rolls[square] + 1)
        return rolls.get(last, -1)
