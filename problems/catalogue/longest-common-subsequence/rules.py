from random import Random
from string import ascii_lowercase

LONGEST = 1_000
LETTERS = ascii_lowercase


def validate(text1: str, text2: str) -> None:
    for name, text in (("text1", text1), ("text2", text2)):
        if not 1 <= len(text) <= LONGEST:
            raise ValueError(f"{name} must have 1 to {LONGEST:,} letters, not {len(text):,}")
        if text.strip(LETTERS):
            raise ValueError(f"{name} may hold only the letters a to z")


def random_text(rng: Random, length: int, letters: str = LETTERS) -> str:
    return "".join(rng.choices(letters, k=length))


def generate(rng: Random, size: float) -> tuple[str, str]:
    shape = rng.choice(["few letters", "many letters", "alike", "nothing shared"])
    length = rng.randint(1, 3) + round(LONGEST * size**5)
    first, second = (min(LONGEST, length + rng.randint(0, 2)) for _ in range(2))
    letters = "abc" if shape == "few letters" else LETTERS[: 3 + first]
    if shape == "nothing shared":
        # A recursion branches wherever two letters differ.
        return random_text(rng, first, LETTERS[:13]), random_text(rng, second, LETTERS[13:])
    text1, text2 = random_text(rng, first, letters), random_text(rng, second, letters)
    if shape == "alike":
        kept = "".join(letter for letter in text1 if rng.random() < 0.8)
        text2 = (text2[: second // 5] + kept + text2)[:second]
    return text1, text2
