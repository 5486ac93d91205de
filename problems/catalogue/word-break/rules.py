from random import Random
from string import ascii_lowercase

LONGEST_TEXT, MOST_WORDS, LONGEST_WORD = 300, 1_000, 20
LETTERS = ascii_lowercase


def validate_letters(name: str, text: str, longest: int) -> None:
    if not 1 <= len(text) <= longest:
        raise ValueError(f"{name} must have 1 to {longest} letters, not {len(text):,}")
    if text.strip(LETTERS):
        raise ValueError(f"{name} may hold only the letters a to z")


def validate(s: str, words: list[str]) -> None:
    validate_letters("s", s, LONGEST_TEXT)
    if not 1 <= len(words) <= MOST_WORDS:
        raise ValueError(f"wordDict must have 1 to {MOST_WORDS:,} words, not {len(words):,}")
    seen: set[str] = set()
    for index, word in enumerate(words):
        validate_letters(f"wordDict[{index}]", word, LONGEST_WORD)
        if word in seen:
            raise ValueError(f'wordDict must have different words, but "{word}" is repeated')
        seen.add(word)


def random_words(rng: Random, count: int, lengths: range, letters: str = LETTERS) -> list[str]:
    """There are fewer than `count` if some come up twice."""
    words = ("".join(rng.choices(letters, k=rng.choice(lengths))) for _ in range(count))
    return list(dict.fromkeys(words))


def spelt(rng: Random, words: list[str], length: int) -> str:
    """Known words, until they have at least `length` letters or the next would not fit."""
    text = ""
    while len(text) < length and len(text + (word := rng.choice(words))) <= LONGEST_TEXT:
        text += word
    return text


def longest_words(rng: Random) -> tuple[str, list[str]]:
    words = random_words(rng, MOST_WORDS, range(LONGEST_WORD, LONGEST_WORD + 1))
    return spelt(rng, words, LONGEST_TEXT), words


def generate(rng: Random, size: float) -> tuple[str, list[str]]:
    shape = rng.choice(["dead end", "dead end", "spelt", "spelt", "spelt", "nested", "spoilt"])
    length = min(LONGEST_TEXT, rng.randint(1, 6) + round(LONGEST_TEXT * size**3))
    count = min(MOST_WORDS, rng.randint(2, 5) + round(MOST_WORDS * size**12))
    longest = 3 + round((LONGEST_WORD - 3) * size**4)
    if shape == "dead end":
        # The run can be cut in very many ways, and each fails at the last letter.
        runs = ["a" * run for run in range(1, min(count, LONGEST_WORD) + 1)]
        others = random_words(rng, count - len(runs), range(2, longest + 1), LETTERS[1:])
        return "a" * (length - 1) + "b", runs + others
    words = random_words(rng, count, range(1, longest + 1), rng.choice(["ab", "ab", "abc"]))
    text = spelt(rng, words, length)
    place = rng.randrange(len(text))
    if shape == "nested":
        text = text[:place] + rng.choice(words) + text[place:]
    if shape == "spoilt":
        text = text[:place] + rng.choice("abc") + text[place + 1 :]
    return text[:LONGEST_TEXT], words
