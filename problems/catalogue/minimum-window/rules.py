from collections import Counter
from random import Random
from string import ascii_letters

LONGEST = 100_000
LETTERS = ascii_letters


def validate(s: str, t: str) -> None:
    for name, text in (("s", s), ("t", t)):
        if not 1 <= len(text) <= LONGEST:
            raise ValueError(f"{name} must have 1 to {LONGEST:,} letters, not {len(text):,}")
        if text.strip(LETTERS):
            raise ValueError(f"{name} may hold only the letters a to z and A to Z")
    if (last := end_of_tie(s, t)) is not None:
        raise ValueError(
            f"there must be only one answer, but the piece that ends at s[{last}] "
            "ties for the shortest with an earlier, different one"
        )


def end_of_tie(s: str, t: str) -> int | None:
    """The last place of the first shortest piece that reads differently from an earlier one."""
    lacking, missing, start = Counter(t), len(t), 0
    pieces: list[tuple[int, int]] = []
    for end, letter in enumerate(s, 1):
        missing -= lacking[letter] > 0
        lacking[letter] -= 1
        if not missing:
            while lacking[s[start]] < 0:
                lacking[s[start]] += 1
                start += 1
            pieces.append((end - start, start))
    shortest, first = min(pieces, default=(0, 0))
    answer = s[first : first + shortest]
    for length, start in pieces:
        if length == shortest and not s.startswith(answer, start):
            return start + length - 1
    return None


def untied(s: str, t: str) -> tuple[str, str]:
    """Overwrites s from the end of any tie onwards, with a letter that t does not have."""
    if (last := end_of_tie(s, t)) is not None:
        s = s[:last].ljust(len(s), max(set(LETTERS) - set(t)))
    return s, t


def random_text(rng: Random, letters: str, length: int) -> str:
    return "".join(rng.choices(letters, k=length))


def generate(rng: Random, size: float) -> tuple[str, str]:
    shape = rng.choice(["short t", "short t", "long t", "rare letter"])
    letters = rng.choice(["abc", "abcd", "abAB", "xyzXYZ"])
    length = min(LONGEST, rng.randint(1, 8) + round(25 * size + LONGEST * size**8))
    s = random_text(rng, letters, length)
    t = random_text(rng, letters, 1 + length // 3 if shape == "long t" else rng.randint(1, 4))
    if shape == "rare letter":
        s, t = s[:-1] + "q", t + "q"
    if size < 0.5 and rng.random() < 0.05:
        # Java compares boxed counts by identity, which goes wrong above 127.
        run = "m" * rng.randint(128, 135)
        s, t = run + s, run + t
    return untied(s, t)
