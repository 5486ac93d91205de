# Returns on seeing the last square, before adding the roll that reaches it.
from collections import deque


class Solution:
    def shortestRoute(self, board: list[list[int]]) -> list[int]:
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        routes = {1: []}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for roll in range(1, min(6, last - square) + 1):
                end = ends[square + roll]
                if end == last:
                    return routes[square]
                if end not in routes:
                    routes[end] = routes[square] + [roll]
                    queue.append(end)
        return []
