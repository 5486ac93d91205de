# Marks a square when it leaves the queue, and relinks it until then.
from collections import deque


class Solution:
    def shortestRoute(self, board: list[list[int]]) -> list[int]:
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        came_from = {1: None}
        done = set()
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if square in done:
                continue
            done.add(square)
            for roll in range(1, min(6, last - square) + 1):
                end = ends[square + roll]
                if end not in done:
                    came_from[end] = (square, roll)
                    queue.append(end)
        if last not in came_from:
            return []

        route = []
        square = last
        while square != 1:
            square, roll = came_from[square]
            route.append(roll)
        return route[::-1]
