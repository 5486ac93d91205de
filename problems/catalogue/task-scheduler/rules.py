from random import Random
from string import ascii_uppercase

MOST_TASKS, LONGEST_WAIT = 10_000, 100
KINDS = ascii_uppercase


def validate(tasks: list[str], n: int) -> None:
    if not 1 <= len(tasks) <= MOST_TASKS:
        raise ValueError(f"tasks must have 1 to {MOST_TASKS:,} letters, not {len(tasks):,}")
    for index, task in enumerate(tasks):
        if task not in KINDS:
            raise ValueError(f"tasks[{index}] must be a letter from A to Z")
    if not 0 <= n <= LONGEST_WAIT:
        raise ValueError(f"n must be from 0 to {LONGEST_WAIT}, not {n}")


def generate(rng: Random, size: float) -> tuple[list[str], int]:
    """The wait is mostly near the number of kinds, where idling just begins to be needed."""
    shape = rng.choice(["even", "random", "uneven"])
    wait = rng.choice(["short", "near", "near", "long"])
    count = min(MOST_TASKS, rng.randint(0, 7) + round(20 * size + MOST_TASKS ** (size**3)))
    kinds = rng.sample(KINDS, rng.randint(1, 4 + round(22 * size)))
    if shape == "even":
        tasks = [kinds[index % len(kinds)] for index in range(count)]
    else:
        weights = [rng.random() ** 3 if shape == "uneven" else 1 for _ in kinds]
        tasks = rng.choices(kinds, weights, k=count)
    n = {
        "short": rng.randint(0, len(kinds)),
        "near": max(0, len(kinds) + rng.randint(-2, 1)),
        "long": 4 + round((LONGEST_WAIT - 4) * size**2),
    }[wait]
    return rng.sample(tasks, count), n
