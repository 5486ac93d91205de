from collections.abc import Iterator
from itertools import combinations, islice, product
from random import Random
from string import ascii_lowercase
from typing import TypeVar

MOST_LETTERS, MOST_WORDS, MOST_LETTERS_IN_ALL = 6, 100_000, 400_000
MOST_LINKED_WORDS = 5000

Item = TypeVar("Item")
Puzzle = tuple[str, str, list[str]]


def validate(begin: str, end: str, words: list[str]) -> None:
    if not 1 <= len(begin) <= MOST_LETTERS:
        raise ValueError(f"begin must have 1 to {MOST_LETTERS} letters, not {len(begin)}")
    if len(words) > MOST_WORDS:
        raise ValueError(f"there may be at most {MOST_WORDS} words, not {len(words)}")
    if (total := len(begin) * len(words)) > MOST_LETTERS_IN_ALL:
        raise ValueError(
            f"words may have at most {MOST_LETTERS_IN_ALL} letters in all, not {total}"
        )
    named = [(f"words[{index}]", word) for index, word in enumerate(words)]
    for name, word in [("begin", begin), ("end", end), *named]:
        if word.strip(ascii_lowercase):
            raise ValueError(f"{name} may hold only the letters a to z")
        if len(word) != len(begin):
            raise ValueError(f"{name} must have as many letters as begin")
    if begin == end:
        raise ValueError("begin and end must be different")
    seen = set()
    for word in words:
        if word in seen:
            raise ValueError(f"the word {word} is in words more than once")
        seen.add(word)


def generate(rng: Random, size: float) -> Puzzle:
    """Random words are seldom a change apart, so each is made by changing an earlier one."""
    if size > 0.6 and rng.choice([True, False, False]):
        return two_islands(rng, round(MOST_WORDS * size**12))
    count = rng.randint(2, 7) + round((MOST_LINKED_WORDS - 8) * size**6)
    length = min(MOST_LETTERS, rng.randint(2, 3) + int(4 * size))
    letter_count = rng.randint(3, 5)
    while letter_count**length < count * 3:
        letter_count += 1
    letters = rng.sample(ascii_lowercase, letter_count + rng.choice([0, 0, round(12 * size)]))
    reach = rng.choice([1, 3, 10, count])
    begin = "".join(rng.choices(letters, k=length))
    made, seen = [begin], {begin}
    while len(made) <= count:
        # Mostly one of the newest words, which makes for long ladders.
        word = rng.choice(made[-reach:] if rng.random() < 0.97 else made)
        place = rng.randrange(length)
        word = word[:place] + rng.choice(letters) + word[place + 1 :]
        if word not in seen:
            seen.add(word)
            made.append(word)
    end = made[-1]
    missing = {begin} if rng.random() < 0.7 else set()
    if rng.random() < 0.2:
        missing.add(rng.choice([end, rng.choice(made)]))
    words = [word for word in made if word not in missing]
    rng.shuffle(words)
    return begin, end, words


def two_islands(rng: Random, count: int) -> Puzzle:
    """Each end can reach a fifth of the words. To scan the list is to pay for them all."""
    width = max(2, round((count / 5) ** 0.25))
    near, far = ascii_lowercase[:width], ascii_lowercase[-width:]
    islands = [*product(near, repeat=4), *product(far, repeat=4)]
    # Two letters of each kind put a word two changes from either island.
    strays = [
        word
        for places in combinations(range(4), 2)
        for word in product(*(near if place in places else far for place in range(4)))
    ]
    words = islands + shuffled(rng, strays)[: count - len(islands)]
    return "aaaa", "zzzz", shuffled(rng, list(map("".join, words)))


def crowded_words(count: int) -> list[str]:
    """Words of few letters, so that each has many neighbours."""
    return list(map("".join, islice(product(ascii_lowercase, *["abcd"] * 5), count)))


def shuffled(rng: Random, items: list[Item]) -> list[Item]:
    rng.shuffle(items)
    return items


def shrink(begin: str, end: str, words: list[str]) -> Iterator[Puzzle]:
    """A place must go from every word at once, and a letter be renamed in all of them."""
    width = len(words)
    while width and len(words) <= 64 * width:
        for index in range(0, len(words), width):
            yield begin, end, words[:index] + words[index + width :]
        width //= 2
    for place in range(len(begin)):
        first, last, *rest = (word[:place] + word[place + 1 :] for word in (begin, end, *words))
        if first != last:
            yield first, last, list(dict.fromkeys(rest))
    for word in words[:20]:
        if word not in (begin, end):
            rest = [other for other in words if other != word]
            yield word, end, rest
            yield begin, word, [other for other in words if other != end]
    used = "".join(sorted(set(begin + end + "".join(words))))
    renamed = str.maketrans(used, ascii_lowercase[: len(used)])
    first, last, *rest = (word.translate(renamed) for word in (begin, end, *words))
    yield first, last, rest
