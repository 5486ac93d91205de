# Works out the distance as if the board had no edges.
class Solution:
    def knightMoves(self, rows: int, columns: int, knight: list[int], target: list[int]) -> int:
        short, long = sorted(abs(a - b) for a, b in zip(knight, target))
        if (short, long) == (0, 1):
            return 3
        if (short, long) == (2, 2):
            return 4
        moves = max((long + 1) // 2, (long + short + 2) // 3)
        return moves + (moves + long + short) % 2
