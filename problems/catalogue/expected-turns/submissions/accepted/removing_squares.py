class Solution:
    def expectedTurns(self, jumps: list[int]) -> float:
        last = len(jumps) - 1

        # A move from a square takes turns[square] on average, and ends by chance[square].
        turns = [1.0] * last
        chance = [[0.0] * (last + 1) for _ in range(last)]
        for square in range(last):
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if jumps[landing] == -1 else jumps[landing]
                chance[square][end] += 1 / 6

        # Whether a move from the square can fall into a part of the track that has no way out.
        is_doomed = [False] * last
        for gone in range(last - 1, -1, -1):
            # Moves that stay on the square are repeated until one leaves it.
            exits = [*range(gone), last]
            leaving = sum(chance[gone][end] for end in exits)
            is_doomed[gone] |= leaving == 0
            for square in range(gone):
                if chance[square][gone] == 0:
                    continue
                if is_doomed[gone]:
                    is_doomed[square] = True
                    continue
                share = chance[square][gone] / leaving
                turns[square] += share * turns[gone]
                for end in exits:
                    chance[square][end] += share * chance[gone][end]
        return -1.0 if is_doomed[0] else turns[0] / chance[0][last]
