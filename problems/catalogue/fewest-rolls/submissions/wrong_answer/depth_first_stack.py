# Takes the newest square first, and not the oldest.
class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1

        rolls = {0: 0}
        stack = [0]
        while stack:
            square = stack.pop()
            if square == last:
                return rolls[square]
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    stack.append(end)
        return -1
