from collections.abc import Iterator
from random import Random

SHORTEST, LONGEST = 2, 400
NO_JUMP = -1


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


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """Evenly random tracks are nearly all won in a few rolls, so each has its own habits."""
    n = min(LONGEST, SHORTEST + rng.randint(0, 12) + round((LONGEST - SHORTEST) * size**2))
    density = rng.choice([0.05, 0.15, 0.3, 0.5, 0.7, 0.9])
    snake_share = rng.choice([0.2, 0.5, 0.8, 0.95, 1.0])
    longest_snake = rng.choice([4, 8, 30, n])
    longest_ladder = rng.choice([4, 8, 30, n])
    jumps = [NO_JUMP] * n
    for square in range(1, n - 1):
        if rng.random() >= density:
            continue
        if rng.random() < snake_share:
            jumps[square] = rng.randint(max(0, square - longest_snake), square - 1)
        else:
            jumps[square] = rng.randint(square + 1, min(n - 1, square + longest_ladder))
    if n > 17 and rng.random() < 0.15:
        # Chance rarely makes a snake worth taking: here the way on is up, back and up again.
        far = rng.randint(9, n - 8)
        near = rng.randint(7, far - 2)
        jumps[1:7] = [far] * 6
        jumps[far + 1 : far + 7] = [near] * 6
        jumps[near + 1] = rng.randint(far + 7, n - 1)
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
