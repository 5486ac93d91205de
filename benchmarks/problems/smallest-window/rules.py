from collections import Counter
from random import Random
from string import ascii_letters

LONGEST = 20_000


def validate(text: str, wanted: str) -> None:
    for word in (text, wanted):
        if not (1 <= len(word) <= LONGEST and word.isascii() and word.isalpha()):
            raise ValueError(f"text and wanted must each have 1 to {LONGEST} English letters")


def generate(rng: Random, size: float) -> tuple[str, str]:
    length = 1 + round((LONGEST - 1) * size)
    text = "".join(rng.choices(ascii_letters, k=length))
    return text, "".join(rng.choices(ascii_letters, k=rng.randint(1, length)))


def check(arguments: list[str], expected: str, actual: str) -> None:
    text, wanted = arguments
    if len(actual) != len(expected):
        raise ValueError("the window is not as long as the shortest")
    if actual and (actual not in text or Counter(wanted) - Counter(actual)):
        raise ValueError("the window is not in the text, or lacks a letter")
