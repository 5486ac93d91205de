from heapq import heappop, heappush


class Solution:
    def fewestWalls(self, grid: list[str]) -> int:
        height, width = len(grid), len(grid[0])

        # A cell costs the same from every side, so its first offer is its best.
        seen = {(0, 0)}
        heap = [(int(grid[0][0] == "#"), 0, 0)]
        while True:
            walls, row, column = heappop(heap)
            if (row, column) == (height - 1, width - 1):
                return walls
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < height and 0 <= c < width and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, (walls + (grid[r][c] == "#"), r, c))
