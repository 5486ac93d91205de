from itertools import permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        return [
            ["".join("Q" if column == queen else "." for column in range(n)) for queen in queens]
            for queens in permutations(range(n))
            if len({row + column for row, column in enumerate(queens)}) == n
            and len({row - column for row, column in enumerate(queens)}) == n
        ]
