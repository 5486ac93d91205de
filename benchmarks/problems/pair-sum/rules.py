from random import Random

MOST_NUMBERS, LARGEST = 20_000, 500_000_000


def count_pairs(numbers: list[int], target: int) -> int:
    seen: dict[int, int] = {}
    pairs = 0
    for number in numbers:
        pairs += seen.get(target - number, 0)
        seen[number] = seen.get(number, 0) + 1
    return pairs


def validate(numbers: list[int], target: int) -> None:
    if not 2 <= len(numbers) <= MOST_NUMBERS:
        raise ValueError(f"there must be 2 to {MOST_NUMBERS} numbers")
    if max(map(abs, numbers)) > LARGEST:
        raise ValueError(f"each number must be from {-LARGEST} to {LARGEST}")
    if count_pairs(numbers, target) != 1:
        raise ValueError("exactly one pair must add up to target")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    length = 2 + round((MOST_NUMBERS - 2) * size)
    while True:
        numbers = [rng.randint(-LARGEST, LARGEST) for _ in range(length)]
        target = sum(rng.sample(numbers, 2))
        if count_pairs(numbers, target) == 1:
            return numbers, target
