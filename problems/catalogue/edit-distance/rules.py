from random import Random
from string import ascii_lowercase

LONGEST = 500
LETTERS = ascii_lowercase


def validate(word1: str, word2: str) -> None:
    for name, word in (("word1", word1), ("word2", word2)):
        if len(word) > LONGEST:
            raise ValueError(f"{name} may have at most {LONGEST} letters, not {len(word):,}")
        if word.strip(LETTERS):
            raise ValueError(f"{name} may hold only the letters a to z")


def random_word(rng: Random, length: int, letters: str = LETTERS) -> str:
    return "".join(rng.choices(letters, k=length))


def edited(rng: Random, word: str, edits: int) -> str:
    for _ in range(edits):
        place = rng.randint(0, len(word))
        added, dropped = rng.choice([(1, 0), (0, 1), (1, 1)])
        word = word[:place] + random_word(rng, added) + word[place + dropped :]
    return word[:LONGEST]


def generate(rng: Random, size: float) -> tuple[str, str]:
    shape = rng.choice(["no letter shared", "three letters", "any letters", "edited", "rotated"])
    length = round(12 * size + (LONGEST - 12) * size**10)
    first, second = (min(LONGEST, length + rng.randint(0, 2)) for _ in range(2))
    if shape == "no letter shared":
        return random_word(rng, first, LETTERS[:13]), random_word(rng, second, LETTERS[13:])
    letters = "abc" if shape == "three letters" else LETTERS
    word = random_word(rng, first, letters)
    if shape == "edited":
        return word, edited(rng, word, 1 + first // 3)
    if shape == "rotated":
        cut = rng.randint(0, first)
        return word, word[cut:] + word[:cut]
    return word, random_word(rng, second, letters)
