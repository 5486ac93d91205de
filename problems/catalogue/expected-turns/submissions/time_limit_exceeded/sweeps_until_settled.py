# Applies the equations until nothing changes.
class Solution:
    def expectedTurns(self, jumps: list[int]) -> float:
        last = len(jumps) - 1

        def outcomes(square: int) -> list[int]:
            ends = []
            for landing in range(square + 1, square + 7):
                if landing > last:
                    ends.append(square)
                else:
                    ends.append(landing if jumps[landing] == -1 else jumps[landing])
            return ends

        forward = [outcomes(square) for square in range(last)] + [[]]
        backward = [[] for _ in jumps]
        for square, ends in enumerate(forward):
            for end in ends:
                backward[end].append(square)
        in_play = self.reachable(0, forward)
        if not in_play <= self.reachable(last, backward):
            return -1.0

        expected = [0.0] * (last + 1)
        squares = sorted(in_play - {last}, reverse=True)
        while True:
            before = expected[:]
            for square in squares:
                expected[square] = 1 + sum(expected[end] for end in forward[square]) / 6
            if expected == before:
                return expected[0]

    def reachable(self, start: int, arrows: list[list[int]]) -> set[int]:
        seen = {start}
        queue = [start]
        for square in queue:
            for end in arrows[square]:
                if end not in seen:
                    seen.add(end)
                    queue.append(end)
        return seen
