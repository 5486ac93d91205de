from random import Random
from string import ascii_lowercase

LONGEST = 50_000
LETTERS = ascii_lowercase


def validate(s: str, t: str) -> None:
    for name, word in (("s", s), ("t", t)):
        if not 1 <= len(word) <= LONGEST:
            raise ValueError(f"{name} must have 1 to {LONGEST:,} letters, not {len(word):,}")
        if word.strip(LETTERS):
            raise ValueError(f"{name} may hold only the letters a to z")


def shuffled(rng: Random, word: str) -> str:
    return "".join(rng.sample(word, len(word)))


def generate(rng: Random, size: float) -> tuple[str, str]:
    """The words share a stem, and differ at most in a few letters that fool a careless test."""
    order = rng.choice(["shuffled", "shuffled", "opposite"])
    is_narrow = rng.choice([True, False])
    a, b, c = rng.choice([LETTERS[first : first + 3] for first in range(len(LETTERS) - 2)])
    alike = [(a, a), (b, b), (c, c)]
    unlike = [(a, b), (a + c, b + b), (a + a, c + c), (a + a + b, a + b + b), (a, a + b)]
    ends = rng.sample(rng.choice(rng.choice([alike, unlike, unlike])), 2)
    length = min(LONGEST - max(map(len, ends)), round(20 * size + LONGEST * size**10))
    stem = "".join(rng.choices(a + b + c if is_narrow else LETTERS, k=length))
    s, t = (stem + end for end in ends)
    if order == "opposite":
        return "".join(sorted(s)), "".join(sorted(t, reverse=True))
    return shuffled(rng, s), shuffled(rng, t)
