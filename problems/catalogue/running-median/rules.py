from collections.abc import Iterable
from random import Random

MOST_CALLS, LARGEST = 50_000, 100_000

Calls = tuple[list[str], list[list[int]]]


def validate(calls: list[str], arguments: list[list[int]]) -> None:
    if len(calls) - 1 > MOST_CALLS:
        raise ValueError(f"there may be at most {MOST_CALLS:,} calls of addNum and findMedian")
    if calls[1:2] == ["findMedian"]:
        raise ValueError("call 2: findMedian may be called only after an addNum")
    for number, given in enumerate(arguments[1:], 2):
        if given and abs(given[0]) > LARGEST:
            raise ValueError(f"call {number}: num must be from {-LARGEST:,} to {LARGEST:,}")


def calls_of(numbers: Iterable[int], every: int = 1) -> Calls:
    """Asks for the median after every so many numbers."""
    steps: list[list[int]] = []
    for count, number in enumerate(numbers, 1):
        steps += [[number]] if count % every else [[number], []]
    return ["MedianFinder", *("addNum" if step else "findMedian" for step in steps)], [[], *steps]


def generate(rng: Random, size: float) -> Calls:
    order = rng.choice(["random", "random", "rising", "falling", "outwards"])
    every = rng.choice([1, 1, 2, 3])
    lowest, highest = rng.choice([(0, 9), (-9, 9), (-999, 999), (-LARGEST, LARGEST)])
    most = MOST_CALLS // (every + 1)
    rounds = min(most, rng.randint(0, 4) + round(10 * size + most ** (size**5)))
    numbers = rng.choices(range(lowest, highest + 1), k=rounds * every)
    if order == "outwards":
        numbers.sort(key=abs)
    elif order != "random":
        numbers.sort(reverse=order == "falling")
    return calls_of(numbers, every)
