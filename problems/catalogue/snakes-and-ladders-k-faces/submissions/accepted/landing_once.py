from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]], k: int) -> int:
        # ends[square] is where a roll that lands there ends; there is no square 0.
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        # skip[square] is the square itself until a roll lands on it, and then a later one.
        skip = list(range(last + 2))

        def first_unused(square: int) -> int:
            while skip[square] != square:
                skip[square] = skip[skip[square]]  # Halves the way for the next call.
                square = skip[square]
            return square

        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            while (landing := first_unused(square + 1)) <= min(square + k, last):
                skip[landing] = landing + 1
                end = ends[landing]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(last, -1)
