class Solution:
    def fewestRolls(self, jumps: list[int]) -> int:
        last = len(jumps) - 1

        # Every square on which a game of exactly `rolls` rolls can stand.
        squares = {0}
        # A best route stands on no square twice, so it has at most `last` rolls.
        for rolls in range(last + 1):
            if last in squares:
                return rolls
            squares = {
                landing if jumps[landing] == -1 else jumps[landing]
                for square in squares
                for landing in range(square + 1, min(square + 6, last) + 1)
            }
        return -1
