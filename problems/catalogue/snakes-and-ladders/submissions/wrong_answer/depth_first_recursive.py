# Tries the longest roll first, and returns the first route that reaches the end.
class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        last = n * n

        def destination(square: int) -> int:
            row, column = divmod(square - 1, n)
            if row % 2 == 1:
                column = n - 1 - column
            jump = board[n - 1 - row][column]
            return square if jump == -1 else jump

        seen = set()

        def search(square: int, rolls: int) -> int:
            if square == last:
                return rolls
            seen.add(square)
            for landing in range(min(square + 6, last), square, -1):
                end = destination(landing)
                if end not in seen and (found := search(end, rolls + 1)) != -1:
                    return found
            return -1

        return search(1, 0)
