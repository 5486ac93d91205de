from random import Random
from string import ascii_uppercase

LONGEST = 100_000
LETTERS = ascii_uppercase


def validate(s: str, k: int) -> None:
    if not 1 <= len(s) <= LONGEST:
        raise ValueError(f"s must have 1 to {LONGEST:,} letters, not {len(s):,}")
    if s.strip(LETTERS):
        raise ValueError("s may hold only the letters A to Z")
    if not 0 <= k <= len(s):
        raise ValueError(f"k must be from 0 to the length of s, which is {len(s):,}, not {k:,}")


def generate(rng: Random, size: float) -> tuple[str, int]:
    shape = rng.choice(["random", "random", "runs"])
    letters = rng.sample(LETTERS, rng.choice([2, 3, 4, 6, 26]))
    share = rng.choice([0, 0.1, 0.2, 0.3, 0.45])
    length = min(LONGEST, rng.randint(1, 7) + round(25 * size + LONGEST * size**8))
    text = rng.choices(letters, k=length)
    if shape == "runs":
        for place in range(1, length):
            if rng.random() < 0.6:
                text[place] = text[place - 1]
    return "".join(text), min(length, int(share * length) + rng.randint(0, 1))
