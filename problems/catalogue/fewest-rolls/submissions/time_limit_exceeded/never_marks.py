# Plays on for as long as it takes.
class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1

        squares, rolls = {0}, 0
        while last not in squares:
            rolls += 1
            squares = {
                landing if jumps[landing] == -1 else jumps[landing]
                for square in squares
                for landing in range(square + 1, min(square + 6, last) + 1)
            }
        return rolls
