from random import Random

MOST_ITEMS, LARGEST = 20_000, 1_000_000


def validate(numbers: list[int], queries: list[int]) -> None:
    for items in (numbers, queries):
        if not 1 <= len(items) <= MOST_ITEMS:
            raise ValueError(f"numbers and queries must each have 1 to {MOST_ITEMS} items")
        if max(map(abs, items)) > LARGEST:
            raise ValueError(f"each item must be from {-LARGEST} to {LARGEST}")
    if numbers != sorted(numbers):
        raise ValueError("numbers must be sorted")


def generate(rng: Random, size: float) -> tuple[list[int], list[int]]:
    length = 1 + round((MOST_ITEMS - 1) * size)
    numbers = sorted(rng.randint(-LARGEST, LARGEST) for _ in range(length))
    return numbers, [rng.randint(-LARGEST, LARGEST) for _ in range(length)]
