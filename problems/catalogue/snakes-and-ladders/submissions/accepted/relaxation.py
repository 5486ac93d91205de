from math import inf


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        # jumps[square] is the cell of that square; there is no square 0.
        jumps = [-1]
        for height, row in enumerate(reversed(board)):
            jumps.extend(reversed(row) if height % 2 == 1 else row)
        last = len(jumps) - 1

        # A snake can improve a square that a sweep has passed, so sweep until nothing changes.
        rolls = [inf] * (last + 1)
        rolls[1] = 0
        changed = True
        while changed:
            changed = False
            for square in range(1, last):
                for landing in range(square + 1, min(square + 6, last) + 1):
                    end = landing if jumps[landing] == -1 else jumps[landing]
                    if rolls[square] + 1 < rolls[end]:
                        rolls[end] = rolls[square] + 1
                        changed = True
        return -1 if rolls[last] == inf else rolls[last]
