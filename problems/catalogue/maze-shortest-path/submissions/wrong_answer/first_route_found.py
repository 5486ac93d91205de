# Recurses, and returns the length of the first route that it finds.
class Solution:
    def shortestPath(self, maze: list[str]) -> int:
        rows, columns = len(maze), len(maze[0])
        start = next((y, line.index("S")) for y, line in enumerate(maze) if "S" in line)

        seen = set()

        def walk(y: int, x: int, steps: int) -> int:
            if not (0 <= y < rows and 0 <= x < columns) or maze[y][x] == "#" or (y, x) in seen:
                return -1
            if maze[y][x] == "E":
                return steps
            seen.add((y, x))
            for next_y, next_x in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if (found := walk(next_y, next_x, steps + 1)) != -1:
                    return found
            return -1

        return walk(*start, 0)
