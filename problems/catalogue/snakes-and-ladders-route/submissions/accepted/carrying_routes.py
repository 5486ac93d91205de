from collections import deque


class Solution:
    def shortestRoute(self, board: list[list[int]]) -> list[int]:
        # ends[square] is where a roll that lands there ends; there is no square 0.
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        # A shortest route to each square that has been reached.
        routes = {1: []}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for roll in range(min(6, last - square), 0, -1):
                end = ends[square + roll]
                if end not in routes:
                    routes[end] = routes[square] + [roll]
                    queue.append(end)
        return routes.get(last, [])
