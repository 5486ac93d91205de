from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

MOST_STATIONS = 100_000
MOST_LINKS = 100_000


def read_pair(line: str, number: int) -> tuple[int, int]:
    words = line.split()
    if len(words) != 2 or not all(x.isdigit() and len(x) < 10 for x in words):
        raise ValueError(f"line {number} must hold two whole numbers, of 1 to 9 digits each")
    return int(words[0]), int(words[1])


def validate(text: str) -> None:
    """Learners type inputs too, so spare spaces, and empty lines at the end, are allowed."""
    if not text.isascii():
        raise ValueError("it may hold only digits and plain spaces")
    first, *links = text.rstrip().split("\n")
    n, m = read_pair(first, 1)
    if not 2 <= n <= MOST_STATIONS:
        raise ValueError(f"n is {n}, but must be from 2 to {MOST_STATIONS}")
    if m > MOST_LINKS:
        raise ValueError(f"m is {m}, but must be from 0 to {MOST_LINKS}")
    if len(links) != m:
        raise ValueError(f"m is {m}, but the number of lines after the first is {len(links)}")
    for number, line in enumerate(links, start=2):
        a, b = read_pair(line, number)
        if not (1 <= a <= n and 1 <= b <= n):
            raise ValueError(f"line {number} joins {a} and {b}, but stations are from 1 to {n}")
        if a == b:
            raise ValueError(f"line {number} joins station {a} to itself")


def generate(rng: Random, size: float) -> tuple[str]:
    """Random links give short routes, so these join stations that lie near each other in a row.

    The last station ends that row, and so a search meets all the others first.
    """
    many = 8 + round(9992 * size**4 + (MOST_STATIONS - 10_000) * size**12)
    n = rng.randint(2, 8) if size < 0.1 else many
    row = [1, *rng.sample(range(2, n), n - 2), n]
    reach = rng.choice([2, 3, 6, 20, n])
    links = list(pairwise(row)) if rng.random() < 0.3 else []
    links = links or [(row[max(0, at - rng.randint(1, reach))], row[at]) for at in range(1, n)]
    count = rng.randint(0, n) if size < 0.1 else min(2 * n, MOST_LINKS) - len(links)
    for _ in range(count):
        at = rng.randrange(1, n)
        links.append((row[at - rng.randint(1, min(at, reach))], row[at]))
    if rng.random() < 0.2:
        links = [link for link in links if n not in link]
    rng.shuffle(links)
    return (as_text(n, [(a, b) if rng.random() < 0.5 else (b, a) for a, b in links]),)


def scrambled(rng: Random, n: int, links: Iterable[tuple[int, int]]) -> str:
    """The same network, with its inner stations renumbered and its links in no order."""
    inner = list(range(2, n))
    rng.shuffle(inner)
    names = [0, 1, *inner, n]
    mixed = [rng.sample([names[a], names[b]], 2) for a, b in links]
    rng.shuffle(mixed)
    return as_text(n, mixed)


def as_text(n: int, links: Sequence[Sequence[int]]) -> str:
    return f"{n} {len(links)}\n" + "".join(f"{a} {b}\n" for a, b in links)
