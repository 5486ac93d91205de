# Marks the jump's end too, so no later roll can land on it.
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

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == last:
                return rolls
            for landing in range(square + 1, min(square + 6, last) + 1):
                if landing not in seen:
                    end = destination(landing)
                    seen.update((landing, end))
                    queue.append((end, rolls + 1))
        return -1
