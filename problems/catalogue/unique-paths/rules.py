from math import comb
from random import Random

LONGEST_SIDE, LARGEST_ANSWER = 100, 2_000_000_000


def paths(m: int, n: int) -> int:
    return comb(m + n - 2, m - 1)


def validate(m: int, n: int) -> None:
    for name, side in (("m", m), ("n", n)):
        if not 1 <= side <= LONGEST_SIDE:
            raise ValueError(f"{name} must be from 1 to {LONGEST_SIDE}, not {side:,}")
    if (count := paths(m, n)) > LARGEST_ANSWER:
        raise ValueError(f"the answer must be at most {LARGEST_ANSWER:,}, not {count:,}")


def generate(rng: Random, size: float) -> tuple[int, int]:
    shape = rng.choice(["widest", "widest", "any"])
    is_tall = rng.choice([False, True])
    long = min(LONGEST_SIDE, rng.randint(1, 4) + round(LONGEST_SIDE * size**2.5))
    widest = max(side for side in range(1, long + 1) if paths(side, long) <= LARGEST_ANSWER)
    short = widest if shape == "widest" else rng.randint(1, widest)
    return (long, short) if is_tall else (short, long)
