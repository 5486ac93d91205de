from collections.abc import Iterable
from random import Random
from string import ascii_lowercase, digits
from typing import Any

MOST_CALLS, LONGEST_TEXT, LATEST = 30_000, 100, 10**7
CHARACTERS = ascii_lowercase + digits

Calls = tuple[list[str], list[list[Any]]]


def validate(calls: list[str], arguments: list[list[Any]]) -> None:
    if len(calls) - 1 > MOST_CALLS:
        raise ValueError(f"there may be at most {MOST_CALLS:,} calls of set and get")
    last_set = 0
    for number, (*texts, timestamp) in enumerate(arguments[1:], 2):
        for name, text in zip(("key", "value"), texts, strict=False):
            if not 1 <= len(text) <= LONGEST_TEXT:
                raise ValueError(f"call {number}: {name} must have 1 to {LONGEST_TEXT} characters")
            if text.strip(CHARACTERS):
                raise ValueError(f"call {number}: {name} may hold only a to z and 0 to 9")
        if not 1 <= timestamp <= LATEST:
            raise ValueError(f"call {number}: timestamp must be from 1 to {LATEST:,}")
        if calls[number - 1] == "set":
            if timestamp <= last_set:
                raise ValueError(
                    f"call {number}: timestamp must be above the last set's, {last_set:,}"
                )
            last_set = timestamp


def calls_of(steps: Iterable[list[Any]]) -> Calls:
    """A step is [key, timestamp] for a get, or [key, value, timestamp] for a set."""
    listed = list(steps)
    return ["TimeMap", *("set" if step[2:] else "get" for step in listed)], [[], *listed]


def text(rng: Random, length: int) -> str:
    return "".join(rng.choices(CHARACTERS, k=length))


def history(rng: Random, count: int, keys: str, latest: int, is_mixed: bool) -> Calls:
    """Half are sets. Many gets ask about the very time of a set, or just before or after it."""
    times = sorted(rng.sample(range(2, latest), count // 2))
    steps: list[list[Any]] = [[rng.choice(keys), text(rng, 2), time] for time in times]
    places: list[float] = list(range(len(steps)))
    for _ in range(count - len(steps)):
        near = rng.choice(times) + rng.randint(-1, 1)
        steps.append([rng.choice(keys), rng.choice([near, rng.randint(1, latest)])])
        places.append(rng.uniform(0, len(times)) if is_mixed else len(times))
    places[-1] = len(times)
    return calls_of(steps[index] for index in sorted(range(count), key=places.__getitem__))


def generate(rng: Random, size: float) -> Calls:
    keys, is_mixed = rng.choice(["a", "a", "ab", "abc"]), rng.choice([False, True])
    count = min(MOST_CALLS, rng.randint(3, 9) + round(MOST_CALLS ** (size**2)))
    return history(rng, count, keys, 3 * count, is_mixed)
