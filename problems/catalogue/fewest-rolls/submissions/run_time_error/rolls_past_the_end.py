# Tries six rolls from every square.
from collections import deque


class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1

        rolls = {0: 0}
        queue = deque([0])
        while queue:
            square = queue.popleft()
            if square == last:
                return rolls[square]
            for landing in range(square + 1, square + 7):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return -1
