from random import Random
from string import ascii_lowercase

MOST_WORDS, LONGEST_WORD = 10_000, 100
LETTERS = ascii_lowercase


def validate(strs: list[str]) -> None:
    if not 1 <= len(strs) <= MOST_WORDS:
        raise ValueError(f"strs must have 1 to {MOST_WORDS:,} words, not {len(strs):,}")
    for index, word in enumerate(strs):
        if len(word) > LONGEST_WORD:
            raise ValueError(
                f"strs[{index}] may have at most {LONGEST_WORD} letters, not {len(word):,}"
            )
        if word.strip(LETTERS):
            raise ValueError(f"strs[{index}] may hold only the letters a to z")


def random_word(rng: Random, length: int, letters: str = LETTERS) -> str:
    return "".join(rng.choices(letters, k=length))


def shuffled(rng: Random, word: str) -> str:
    return "".join(rng.sample(word, len(word)))


def look_alikes(rng: Random, longest: int) -> list[str]:
    """Words that a careless key takes for anagrams. Unrelated words seldom are."""
    first = rng.randrange(len(LETTERS) - 2)
    a, b, c = LETTERS[first : first + 3]
    stem = random_word(rng, rng.randint(0, longest - 3), rng.choice([a + b + c, LETTERS]))
    many = rng.randint(1, 12)
    if rng.random() < 0.06:
        # Enough to overflow a key that is one number.
        run = "a" * rng.randint(64, LONGEST_WORD - 1)
        return [run + b, run + c]
    return rng.choice(
        [
            [stem + a + a + b, stem + a + b + b],
            [stem + a + c, stem + b + b],
            [stem, stem + a, stem + a + a],
            [a + b * many, a * many + b],
            [a * 10 + b, a + c * 10],
        ]
    )


def generate(rng: Random, size: float) -> tuple[list[str]]:
    """It reaches either limit, but leaves both at once to a case of its own: that is 1 MB."""
    count = min(MOST_WORDS, rng.randint(1, 5) + round(MOST_WORDS * size**8))
    longest = 3 + round((LONGEST_WORD - 3) * size**2)
    if count * longest > 50_000:
        count, longest = rng.choice([(count, 5), (50_000 // longest, longest)])
    words: list[str] = []
    while len(words) < count:
        for word in look_alikes(rng, longest):
            words += [shuffled(rng, word) for _ in range(rng.choice([1, 1, 2, 3]))]
    return (rng.sample(words, count),)
