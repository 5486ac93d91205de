# Takes a second jump in the same roll.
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
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if jumps[end] != -1:
                    end = jumps[end]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return -1
