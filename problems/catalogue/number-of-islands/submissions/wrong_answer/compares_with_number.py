class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns, islands = len(grid), len(grid[0]), 0

        def sink(r, c):
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                grid[r][c] = 0
                for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    sink(*cell)

        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == 1:
                    islands += 1
                    sink(row, column)
        return islands
