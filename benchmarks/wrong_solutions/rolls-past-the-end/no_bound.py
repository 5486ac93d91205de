class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = []
        for i, row in enumerate(board[::-1]):
            cells += row[::-1] if i & 1 else row
        goal = len(cells) - 1
        level, seen, moves = [0], {0}, 0
        while level:
            moves += 1
            following = []
            for at in level:
                for die in range(6, 0, -1):
                    to = at + die
                    if cells[to] > 0:
                        to = cells[to] - 1
                    if to == goal:
                        return moves
                    if to not in seen:
                        seen.add(to)
                        following.append(to)
            level = following
        return -1
