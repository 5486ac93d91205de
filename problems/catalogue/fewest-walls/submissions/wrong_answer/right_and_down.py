# Fills a table from the cell above and the cell to the left.
from math import inf


class Solution:
    def fewestWalls(self, grid: list[str]) -> int:
        best = [0] + [inf] * (len(grid[0]) - 1)
        for row in grid:
            left = inf
            for column, cell in enumerate(row):
                left = best[column] = min(left, best[column]) + (cell == "#")
        return best[-1]
