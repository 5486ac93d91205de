# Looks up all six squares ahead, even where the board ends sooner.
from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        jumps = [-1]
        for height, row in enumerate(reversed(board)):
            jumps.extend(reversed(row) if height % 2 == 1 else row)

        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if square == len(board) ** 2:
                return rolls[square]
            for landing in range(square + 1, square + 7):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return -1
