class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
            reached = {(shore_row, c) for c in range(columns)}
            reached |= {(r, shore_column) for r in range(rows)}
            stack = list(reached)
            while stack:
                y, x = stack.pop()
                for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in reached
                    if is_new and heights[r][c] >= heights[y][x]:
                        reached.add((r, c))
                        stack.append((r, c))
            return reached

        return [[r, c] for r, c in climb(0, 0) | climb(rows - 1, columns - 1)]
