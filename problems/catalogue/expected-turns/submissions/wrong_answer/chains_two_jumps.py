# Takes a second jump in the same turn.
class Solution:
    def expectedTurns(self, jumps: list[int]) -> float:
        last = len(jumps) - 1

        def outcomes(square: int) -> list[int]:
            ends = []
            for landing in range(square + 1, square + 7):
                if landing > last:
                    ends.append(square)
                else:
                    end = landing if jumps[landing] == -1 else jumps[landing]
                    ends.append(end if jumps[end] == -1 else jumps[end])
            return ends

        forward = [outcomes(square) for square in range(last)] + [[]]
        backward = [[] for _ in jumps]
        for square, ends in enumerate(forward):
            for end in ends:
                backward[end].append(square)
        in_play = self.reachable(0, forward)
        if not in_play <= self.reachable(last, backward):
            return -1.0

        rows = [[0.0] * (last + 2) for _ in jumps]
        for square, row in enumerate(rows):
            row[square] = 6.0
            if square in in_play:
                for end in forward[square]:
                    row[end] -= 1
                    row[-1] += 1

        for pivot in range(last, 0, -1):
            for row in rows[:pivot]:
                if factor := row[pivot] / rows[pivot][pivot]:
                    for column, value in enumerate(rows[pivot]):
                        row[column] -= factor * value
        return rows[0][-1] / rows[0][0]

    def reachable(self, start: int, arrows: list[list[int]]) -> set[int]:
        seen = {start}
        queue = [start]
        for square in queue:
            for end in arrows[square]:
                if end not in seen:
                    seen.add(end)
                    queue.append(end)
        return seen
