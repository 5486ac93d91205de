# Counts the cells that leave the queue.
from collections import deque


class Solution:
    def shortestPath(self, maze: list[str]) -> int:
        rows, columns = len(maze), len(maze[0])
        start = next((y, line.index("S")) for y, line in enumerate(maze) if "S" in line)

        steps = {start: 0}
        queue = deque([start])
        taken = 0
        while queue:
            y, x = queue.popleft()
            if maze[y][x] == "E":
                return taken
            taken += 1
            for next_y, next_x in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if not (0 <= next_y < rows and 0 <= next_x < columns):
                    continue
                if maze[next_y][next_x] != "#" and (next_y, next_x) not in steps:
                    steps[next_y, next_x] = steps[y, x] + 1
                    queue.append((next_y, next_x))
        return -1
