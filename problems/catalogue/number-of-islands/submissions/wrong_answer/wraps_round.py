class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        def sink(r, c):
            try:
                if grid[r][c] != "1":
                    return
            except IndexError:
                return
            grid[r][c] = "0"
            sink(r + 1, c)
            sink(r - 1, c)
            sink(r, c + 1)
            sink(r, c - 1)

        islands = 0
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
