class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])
        cells = [(r, c) for r in range(rows) for c in range(columns)]

        def climb(shore_row: int, shore_column: int) -> list[list[bool]]:
            """Marks the cells that drain into the ocean beside this row and this column."""
            reached = [[False] * columns for _ in range(rows)]
            stack = [(r, c) for r, c in cells if r == shore_row or c == shore_column]
            for r, c in stack:
                reached[r][c] = True
            while stack:
                y, x = stack.pop()
                for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    is_new = 0 <= r < rows and 0 <= c < columns and not reached[r][c]
                    if is_new and heights[r][c] >= heights[y][x]:
                        reached[r][c] = True
                        stack.append((r, c))
            return reached

        pacific, atlantic = climb(0, 0), climb(rows - 1, columns - 1)
        return [[r, c] for r, c in cells if pacific[r][c] and atlantic[r][c]]
