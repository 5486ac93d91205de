# Marks a cell when it leaves the queue, so that copies of it multiply.
from collections import deque


class Solution:
    def shortestPath(self, maze: list[str]) -> int:
        rows, columns = len(maze), len(maze[0])
        start = next((y, line.index("S")) for y, line in enumerate(maze) if "S" in line)

        seen = set()
        queue = deque([(*start, 0)])
        while queue:
            y, x, steps = queue.popleft()
            seen.add((y, x))
            if maze[y][x] == "E":
                return steps
            for next_y, next_x in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if not (0 <= next_y < rows and 0 <= next_x < columns):
                    continue
                if maze[next_y][next_x] != "#" and (next_y, next_x) not in seen:
                    queue.append((next_y, next_x, steps + 1))
        return -1
