# Marks a square when it leaves the queue, so that copies of it multiply.
from collections import deque

JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class Solution:
    def knightMoves(self, rows: int, columns: int, knight: list[int], target: list[int]) -> int:
        start, goal = tuple(knight), tuple(target)

        seen = set()
        queue = deque([(start, 0)])
        while queue:
            square, moves = queue.popleft()
            seen.add(square)
            if square == goal:
                return moves
            for down, right in JUMPS:
                y, x = square[0] + down, square[1] + right
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in seen:
                    queue.append(((y, x), moves + 1))
        return -1
