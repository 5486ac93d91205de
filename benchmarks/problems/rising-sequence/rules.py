from random import Random

MOST_NUMBERS, LARGEST = 10_000, 1_000_000


def validate(numbers: list[int]) -> None:
    if not 1 <= len(numbers) <= MOST_NUMBERS:
        raise ValueError(f"there must be 1 to {MOST_NUMBERS} numbers")
    if max(map(abs, numbers)) > LARGEST:
        raise ValueError(f"each number must be from {-LARGEST} to {LARGEST}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    length = 1 + round((MOST_NUMBERS - 1) * size)
    return ([rng.randint(-LARGEST, LARGEST) for _ in range(length)],)
