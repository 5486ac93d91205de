# Marks the cell and the number of keys.
from collections import deque


class Solution:
    def fewestSteps(self, grid: list[str]) -> int:
        height, width = len(grid), len(grid[0])
        row, column = divmod("".join(grid).index("@"), width)

        seen = {(row, column, 0)}
        queue = deque([(row, column, 0, 0)])
        while queue:
            row, column, keys, steps = queue.popleft()
            if grid[row][column] == ">":
                return steps
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if not (0 <= r < height and 0 <= c < width) or grid[r][c] == "#":
                    continue
                cell, held = grid[r][c], keys
                if cell.isupper() and not keys & 1 << (ord(cell) - ord("A")):
                    continue
                if cell.islower():
                    held |= 1 << (ord(cell) - ord("a"))
                if (r, c, held.bit_count()) not in seen:
                    seen.add((r, c, held.bit_count()))
                    queue.append((r, c, held, steps + 1))
        return -1
