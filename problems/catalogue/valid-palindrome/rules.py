from random import Random
from string import ascii_letters, digits, punctuation

LONGEST = 200_000
KEPT, IGNORED = ascii_letters + digits, " " + punctuation


def validate(s: str) -> None:
    if not 1 <= len(s) <= LONGEST:
        raise ValueError(f"s must have 1 to {LONGEST:,} characters, not {len(s):,}")
    for index, character in enumerate(s):
        if not " " <= character <= "~":
            raise ValueError(f"s[{index}] must be printable ASCII, with a code from 32 to 126")


def generate(rng: Random, size: float) -> tuple[str]:
    """A palindrome among ignored characters, perhaps with one letter or digit changed."""
    is_changed = rng.choice([False, True])
    kept = rng.choice(["abAB", "aAqQ11", "z9Z0", KEPT])
    ignored = rng.choice([" ", " ,.", "_ ", "@[`{/:", IGNORED])
    share = rng.choice([0.0, 0.4, 0.7, 0.7, 1.0, 1.0]) if size < 0.5 else rng.choice([0.7, 1.0])
    length = min(LONGEST, rng.randint(1, 6) + round(30 * size + LONGEST * size**16))
    count = round(length * share)
    half = rng.choices(kept, k=count // 2)
    mirrored = [rng.choice([each, each.swapcase()]) for each in reversed(half)]
    core = half + rng.choices(kept, k=count % 2) + mirrored
    if is_changed and core:
        core[rng.randrange(count)] = rng.choice(kept)
    phrase = rng.choices(ignored, k=length)
    for place, character in zip(sorted(rng.sample(range(length), count)), core, strict=True):
        phrase[place] = character
    return ("".join(phrase),)
