from random import Random

MOST_STAIRS = 45


def validate(n: int) -> None:
    if not 1 <= n <= MOST_STAIRS:
        raise ValueError(f"n must be from 1 to {MOST_STAIRS}, not {n:,}")


def generate(rng: Random, size: float) -> tuple[int]:
    return (min(MOST_STAIRS, rng.randint(1, 3) + round((MOST_STAIRS - 1) * size)),)
