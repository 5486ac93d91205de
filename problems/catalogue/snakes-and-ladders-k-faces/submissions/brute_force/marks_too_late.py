# Marks a square when its turn comes, and handles every copy of it.
class Solution:
    def snakesAndLadders(self, board: list[list[int]], k: int) -> int:
        ends = [0]
        for height, row in enumerate(reversed(board)):
            for cell in reversed(row) if height % 2 == 1 else row:
                ends.append(len(ends) if cell == -1 else cell)
        last = len(ends) - 1

        seen, squares, rolls = set(), [1], 0
        while squares:
            if last in squares:
                return rolls
            following = []
            for square in squares:
                seen.add(square)
                for landing in range(square + 1, min(square + k, last) + 1):
                    if ends[landing] not in seen:
                        following.append(ends[landing])
            squares, rolls = following, rolls + 1
        return -1
