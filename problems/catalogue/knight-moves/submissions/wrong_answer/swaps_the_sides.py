# Tests the row against the columns, and the column against the rows.
from collections import deque

JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class Solution:
    def knightMoves(self, rows: int, columns: int, knight: list[int], target: list[int]) -> int:
        start, goal = tuple(knight), tuple(target)

        moves = {start: 0}
        queue = deque([start])
        while queue:
            square = queue.popleft()
            if square == goal:
                return moves[square]
            for down, right in JUMPS:
                y, x = square[0] + down, square[1] + right
                if 0 <= y < columns and 0 <= x < rows and (y, x) not in moves:
                    moves[y, x] = moves[square] + 1
                    queue.append((y, x))
        return -1
