class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])
        cells = [(r, c) for r in range(rows) for c in range(columns)]

        def sweep(order, step):
            reached = set()
            for y, x in order:
                for r, c in (y + step, x), (y, x + step):
                    is_ocean = not (0 <= r < rows and 0 <= c < columns)
                    if is_ocean or ((r, c) in reached and heights[r][c] <= heights[y][x]):
                        reached.add((y, x))
            return reached

        return [[r, c] for r, c in sweep(cells, -1) & sweep(reversed(cells), 1)]
