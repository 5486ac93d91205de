# Fills in the counts in one pass, from the first square to the last.
from math import inf


class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1
        rolls = [0] + [inf] * last
        for square in range(last):
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                rolls[end] = min(rolls[end], rolls[square] + 1)
        return -1 if rolls[last] == inf else rolls[last]
