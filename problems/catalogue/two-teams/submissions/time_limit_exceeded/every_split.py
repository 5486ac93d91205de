# Tries all the ways to split the players.
class Solution:
    def canSplit(self, n: int, rivals: list[list[int]]) -> bool:
        return any(
            all((split >> a & 1) != (split >> b & 1) for a, b in rivals) for split in range(2**n)
        )
