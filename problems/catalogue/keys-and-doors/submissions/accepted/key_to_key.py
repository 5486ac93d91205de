from collections import deque
from functools import cache
from math import inf


class Solution:
    def fewestSteps(self, grid: list[str]) -> int:
        # One string, with walls all round, so that a place is one number and needs no bounds test.
        stride = len(grid[0]) + 1
        cells = "#" * stride + "#".join(grid) + "#" * (stride + 1)

        @cache
        def to_exit(origin: int, keys: int) -> float:
            """Walks to the exit, or to a new key and on from there. Bit 0 of the keys is a."""
            best = inf
            steps = {origin: 0}
            queue = deque([origin])
            while queue:
                place = queue.popleft()
                cell = cells[place]
                if cell == ">":
                    return min(best, steps[place])
                if cell.isalpha():
                    bit = 1 << (ord(cell.lower()) - ord("a"))
                    if not keys & bit:
                        if cell.islower():
                            best = min(best, steps[place] + to_exit(place, keys | bit))
                        continue
                for neighbour in place - stride, place + stride, place - 1, place + 1:
                    if neighbour not in steps and cells[neighbour] != "#":
                        steps[neighbour] = steps[place] + 1
                        queue.append(neighbour)
            return best

        best = to_exit(cells.index("@"), 0)
        return -1 if best == inf else best
