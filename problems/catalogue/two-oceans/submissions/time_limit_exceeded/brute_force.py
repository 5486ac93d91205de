class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def reaches_both(start: tuple[int, int]) -> bool:
            pacific = atlantic = False
            wet, stack = {start}, [start]
            while stack and not (pacific and atlantic):
                y, x = stack.pop()
                for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if r < 0 or c < 0:
                        pacific = True
                    elif r == rows or c == columns:
                        atlantic = True
                    elif heights[r][c] <= heights[y][x] and (r, c) not in wet:
                        wet.add((r, c))
                        stack.append((r, c))
            return pacific and atlantic

        return [[r, c] for r in range(rows) for c in range(columns) if reaches_both((r, c))]
