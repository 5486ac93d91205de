class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns, islands = len(grid), len(grid[0]), 0

        def sink(r, c):
            if r < rows and c < columns and grid[r][c] == "1":
                grid[r][c] = "0"
                sink(r + 1, c)
                sink(r, c + 1)

        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
