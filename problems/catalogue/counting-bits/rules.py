from random import Random

LARGEST = 100_000


def validate(n: int) -> None:
    if not 0 <= n <= LARGEST:
        raise ValueError(f"n must be from 0 to {LARGEST:,}, not {n:,}")


def generate(rng: Random, size: float) -> tuple[int]:
    shape = rng.choice(["any", "any", "near a power of two"])
    n: int = rng.randint(-1, 4) + round(60 * size + LARGEST ** (size**2))
    if shape == "near a power of two" and n:
        n = (1 << n.bit_length()) - rng.randint(0, 1)
    return (min(LARGEST, n),)
