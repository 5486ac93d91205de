# Takes the newest square first, and not the oldest.
class Solution:
    def shortestRoute(self, board: list[list[int]]) -> list[int]:
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        came_from = {1: None}
        stack = [1]
        while stack:
            square = stack.pop()
            for roll in range(1, min(6, last - square) + 1):
                end = ends[square + roll]
                if end not in came_from:
                    came_from[end] = (square, roll)
                    stack.append(end)
        if last not in came_from:
            return []

        route = []
        square = last
        while square != 1:
            square, roll = came_from[square]
            route.append(roll)
        return route[::-1]
