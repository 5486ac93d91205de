# Sweeps over the whole grid until no count improves.
from math import inf


class Solution:
    def fewestWalls(self, grid: list[str]) -> int:
        height, width = len(grid), len(grid[0])
        walls = [[inf] * width for _ in range(height)]
        walls[0][0] = int(grid[0][0] == "#")

        improved = True
        while improved:
            improved = False
            for row in range(height):
                for column in range(width):
                    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                        r, c = row + down, column + right
                        if 0 <= r < height and 0 <= c < width:
                            count = walls[row][column] + (grid[r][c] == "#")
                            if count < walls[r][c]:
                                walls[r][c] = count
                                improved = True
        return walls[-1][-1]
