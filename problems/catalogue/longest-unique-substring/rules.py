from random import Random

LONGEST = 50_000
PRINTABLE = "".join(map(chr, range(32, 127)))


def validate(s: str) -> None:
    if len(s) > LONGEST:
        raise ValueError(f"s may have at most {LONGEST:,} characters, not {len(s):,}")
    for index, character in enumerate(s):
        if character not in PRINTABLE:
            raise ValueError(f"s[{index}] must be a printable ASCII character, not {character!r}")


def generate(rng: Random, size: float) -> tuple[str]:
    shape = rng.choice(["random", "random", "cycle"])
    pool = rng.choice(["abcdefghijklmnopqrstuvwxyz", "abcdefgh", "abcABC 1!", PRINTABLE])
    length = min(LONGEST, rng.randint(0, 7) + round(25 * size + LONGEST * size**8))
    alphabet = rng.sample(pool, min(len(pool), rng.randint(2, 5) + round(30 * size**2)))
    text = rng.choices(alphabet, k=length)
    if shape == "cycle":
        for place in range(length):
            if rng.random() < 0.85:
                text[place] = alphabet[place % len(alphabet)]
    return ("".join(text),)
