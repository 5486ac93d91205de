class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns, islands = len(grid), len(grid[0]), 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    stack = [(row, column)]
                    while stack:
                        y, x = stack.pop()
                        for r in y - 1, y, y + 1:
                            for c in x - 1, x, x + 1:
                                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                                    grid[r][c] = "0"
                                    stack.append((r, c))
        return islands
