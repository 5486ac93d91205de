JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class Solution:
    def knightMoves(self, rows: int, columns: int, knight: list[int], target: list[int]) -> int:
        if knight == target:
            return 0
        near, far = {tuple(knight)}, {tuple(target)}
        seen = near | far
        moves = 0
        while near and far:
            # A jump can be made backward, so either front may grow. The smaller costs less.
            if len(near) > len(far):
                near, far = far, near
            moves += 1
            grown = set()
            for from_y, from_x in near:
                for down, right in JUMPS:
                    y, x = from_y + down, from_x + right
                    if (y, x) in far:
                        return moves
                    if 0 <= y < rows and 0 <= x < columns and (y, x) not in seen:
                        seen.add((y, x))
                        grown.add((y, x))
            near = grown
        return -1
