class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, column: int) -> None:
            grid[row][column] = "0"
            stack = [(row, column)]
            while stack:
                y, x = stack.pop()
                for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                        # Sunk as it is pushed, so that it is pushed only once.
                        grid[r][c] = "0"
                        stack.append((r, c))

        islands = 0
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
