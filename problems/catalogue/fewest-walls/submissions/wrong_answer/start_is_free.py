# Starts with a count of 0, wall or not.
from collections import deque
from math import inf


class Solution:
    def fewestWalls(self, grid: list[str]) -> int:
        height, width = len(grid), len(grid[0])
        walls = [[inf] * width for _ in range(height)]
        walls[0][0] = 0

        queue = deque([(0, 0)])
        while True:
            row, column = queue.popleft()
            if (row, column) == (height - 1, width - 1):
                return walls[row][column]
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if not (0 <= r < height and 0 <= c < width):
                    continue
                cost = int(grid[r][c] == "#")
                if walls[row][column] + cost < walls[r][c]:
                    walls[r][c] = walls[row][column] + cost
                    if cost == 0:
                        queue.appendleft((r, c))
                    else:
                        queue.append((r, c))
