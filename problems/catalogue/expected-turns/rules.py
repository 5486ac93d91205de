from collections.abc import Iterator
from math import inf
from random import Random

SHORTEST, LONGEST = 2, 101
FACES = 6
NO_JUMP = -1
# Within this, doubles solve the equations to far better than the tolerance.
MOST_TURNS = 10**7


def longest_wait(jumps: list[int]) -> float:
    """The most expected turns from any square in play, without a subtraction that loses digits."""
    last = len(jumps) - 1
    ends = [square if end == NO_JUMP else end for square, end in enumerate(jumps)]
    moves: dict[int, dict[int, float]] = {}
    waiting = [0]
    while waiting:
        square = waiting.pop()
        if square != last and square not in moves:
            moves[square] = {}
            for end in ends[square + 1 : square + 1 + FACES]:
                moves[square][end] = moves[square].get(end, 0) + 1 / FACES
                waiting.append(end)
    turns = dict.fromkeys(moves, 1.0)
    order = sorted(moves)
    for place, gone in reversed(list(enumerate(order))):
        moves[gone].pop(gone, None)
        if not (leaving := sum(moves[gone].values())):
            return inf
        turns[gone] /= leaving
        moves[gone] = {end: chance / leaving for end, chance in moves[gone].items()}
        for square in order[:place]:
            if share := moves[square].pop(gone, 0):
                turns[square] += share * turns[gone]
                for end, chance in moves[gone].items():
                    moves[square][end] = moves[square].get(end, 0) + share * chance
    for square in order:
        turns[square] += sum(chance * turns.get(end, 0) for end, chance in moves[square].items())
    return max(turns.values())


def validate(jumps: list[int]) -> None:
    n = len(jumps)
    if not SHORTEST <= n <= LONGEST:
        raise ValueError(f"the track must have {SHORTEST} to {LONGEST} squares, not {n}")
    for square, end in enumerate(jumps):
        if end != NO_JUMP and not 0 <= end < n:
            raise ValueError(
                f"jumps[{square}] is {end}, but must be -1 or a square from 0 to {n - 1}"
            )
    for square, which in ((0, "first"), (n - 1, "last")):
        if jumps[square] != NO_JUMP:
            raise ValueError(
                f"no jump may start on the {which} square, so jumps[{square}] must be -1"
            )
    if MOST_TURNS < (wait := longest_wait(jumps)) < inf:
        raise ValueError(
            f"a game that is sure to end may take at most {MOST_TURNS:,} turns on average "
            f"from any square in play, not {wait:,.0f}"
        )


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """Some tracks get a pit: six squares in a row that all lead to the square before them."""
    n = min(LONGEST, SHORTEST + rng.randint(0, 10) + round((LONGEST - SHORTEST) * size**1.5))
    while True:
        density = rng.choice([0.05, 0.15, 0.3, 0.5, 0.7])
        snake_share = rng.choice([0.2, 0.5, 0.8, 1.0])
        longest = rng.choice([4, 10, 30, n])
        jumps = [NO_JUMP] * n
        for square in range(1, n - 1):
            if rng.random() >= density:
                continue
            if rng.random() < snake_share:
                jumps[square] = rng.randint(max(0, square - longest), square - 1)
            else:
                jumps[square] = rng.randint(square + 1, min(n - 1, square + longest))
        if n > FACES + 3 and rng.random() < 0.3:
            pit = rng.randint(1, n - FACES - 3)
            jumps[pit + 1 : pit + 1 + FACES] = [pit] * FACES
            beyond = rng.randint(pit + 1 + FACES, n - 1)
            # Ladders lead over it: one, or so many that no roll gets near.
            for square in range(max(1, pit + 1 - rng.choice([1, FACES])), pit + 1):
                jumps[square] = beyond
        if not MOST_TURNS < longest_wait(jumps) < inf:
            return (jumps,)


def shrink(jumps: list[int]) -> Iterator[tuple[list[int]]]:
    """Cutting squares out renumbers those after them, and so the jumps that end there."""
    n = len(jumps)
    width = n - 2
    while width:
        for start in range(1, n - width, width):
            stop = start + width
            kept = jumps[:start] + jumps[stop:]
            yield ([end if end < start else max(start, end - width) for end in kept],)
            yield (jumps[:start] + [NO_JUMP] * width + jumps[stop:],)
        width //= 2
    for square, end in enumerate(jumps):
        for lower in sorted({0, end // 2, end - 1}) if end > 0 else ():
            yield ([*jumps[:square], lower, *jumps[square + 1 :]],)
