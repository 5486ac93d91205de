# Tries every route that does not cross itself.
from math import inf


class Solution:
    def shortestPath(self, maze: list[str]) -> int:
        rows, columns = len(maze), len(maze[0])
        start = next((y, line.index("S")) for y, line in enumerate(maze) if "S" in line)

        route = set()

        def fewest(y: int, x: int) -> float:
            if not (0 <= y < rows and 0 <= x < columns) or maze[y][x] == "#" or (y, x) in route:
                return inf
            if maze[y][x] == "E":
                return 0
            route.add((y, x))
            best = min(fewest(y - 1, x), fewest(y + 1, x), fewest(y, x - 1), fewest(y, x + 1))
            route.remove((y, x))
            return best + 1

        best = fewest(*start)
        return -1 if best == inf else best
