# Always makes the roll that ends on the highest new square.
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

        square, seen = 1, {1}
        while square != last:
            landings = range(square + 1, min(square + 6, last) + 1)
            ends = {destination(landing) for landing in landings} - seen
            if not ends:
                return -1
            square = max(ends)
            seen.add(square)
        return len(seen) - 1
