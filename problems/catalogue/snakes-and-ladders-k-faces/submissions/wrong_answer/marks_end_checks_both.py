# Will not land on a square where a roll has ended.
from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]], k: int) -> int:
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + k, last) + 1):
                end = ends[landing]
                if landing not in rolls and end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(last, -1)
