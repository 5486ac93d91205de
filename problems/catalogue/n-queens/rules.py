from random import Random

MOST_QUEENS = 9


def validate(n: int) -> None:
    if not 1 <= n <= MOST_QUEENS:
        raise ValueError(f"n must be from 1 to {MOST_QUEENS}, not {n:,}")


def generate(rng: Random, size: float) -> tuple[int]:
    return (min(MOST_QUEENS, 1 + int(8 * size + 2 * rng.random())),)
