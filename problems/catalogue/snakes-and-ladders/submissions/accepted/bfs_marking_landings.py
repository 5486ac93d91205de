# Marks only the square rolled onto. That is right: landing there again ends the same way, later.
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
                    seen.add(landing)
                    queue.append((destination(landing), rolls + 1))
        return -1
