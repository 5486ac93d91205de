from collections import deque


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns, islands = len(grid), len(grid[0]), 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    queue = deque([(row, column)])
                    while queue:
                        y, x = queue.popleft()
                        grid[y][x] = "0"
                        for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                                queue.append((r, c))
        return islands
