# Marks a square only when it leaves the queue, so a later, worse count replaces the first.
from collections import deque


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
        done = set()
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if square in done:
                continue
            done.add(square)
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = destination(landing)
                if end not in done:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(last, -1)
