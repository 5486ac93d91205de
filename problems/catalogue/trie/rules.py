from random import Random
from string import ascii_lowercase

MOST_CALLS, LONGEST_WORD, MOST_LETTERS = 30_000, 2000, 200_000
LETTERS = ascii_lowercase
QUESTIONS = ["search", "startsWith"]

Calls = tuple[list[str], list[list[str]]]


def validate(calls: list[str], arguments: list[list[str]]) -> None:
    if len(calls) - 1 > MOST_CALLS:
        raise ValueError(f"there may be at most {MOST_CALLS:,} calls of the methods")
    for number, (text,) in enumerate(arguments[1:], 2):
        if not 1 <= len(text) <= LONGEST_WORD:
            raise ValueError(f"call {number}: the text must have 1 to {LONGEST_WORD:,} letters")
        if text.strip(LETTERS):
            raise ValueError(f"call {number}: the text may hold only the letters a to z")
    if sum(len(text) for (text,) in arguments[1:]) > MOST_LETTERS:
        raise ValueError(f"the arguments may have at most {MOST_LETTERS:,} letters in all")


def calls_of(steps: list[tuple[str, str]]) -> Calls:
    return ["Trie", *(name for name, _ in steps)], [[], *([text] for _, text in steps)]


def random_word(rng: Random, length: int, letters: str = LETTERS) -> str:
    return "".join(rng.choices(letters, k=length))


def related(rng: Random, count: int, longest: int, letters: str) -> Calls:
    """Most texts are an earlier word, whole or cut short, and some then go on differently."""
    words = [random_word(rng, rng.randint(1, longest), letters)]
    steps = [("insert", words[0])]
    for left in range(count - 1, 0, -1):
        text = rng.choice(words)[: rng.choice([longest, rng.randint(1, longest)])]
        if rng.random() < 0.4:
            text = (text + random_word(rng, rng.randint(1, longest), letters))[:longest]
        name = "insert" if left > 1 and rng.random() < 0.4 else rng.choice(QUESTIONS)
        steps.append((name, text))
        if name == "insert":
            words.append(text)
    return calls_of(steps)


def unrelated(rng: Random, count: int) -> Calls:
    """Half the calls add words. The rest ask for prefixes, nearly all of which are missing."""
    names = ["insert"] * (count // 2) + ["startsWith"] * (count - count // 2)
    return calls_of([(name, random_word(rng, 5)) for name in names])


def longest_words(rng: Random, count: int) -> Calls:
    """Each word is asked for whole, without its last letter, and with another in its place."""
    steps = []
    for _ in range(count):
        stem = random_word(rng, LONGEST_WORD - 1)
        steps.append(("insert", stem + "a"))
        steps += [(name, stem + end) for name in QUESTIONS for end in ("a", "", "b")]
    return calls_of(steps)


def generate(rng: Random, size: float) -> Calls:
    is_unrelated = rng.choice([False, True])
    letters = rng.choice(["ab", "xyz", LETTERS])
    count = round(8 * (MOST_CALLS / 8) ** size**4)
    if is_unrelated and size > 0.5:
        return unrelated(rng, count)
    return related(rng, count, 3 + round(3 * size), letters)
