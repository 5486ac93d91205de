from random import Random

MOST_NUMBERS = 1000


def validate(numbers: list[int]) -> None:
    """Sees every case, and every input that a learner types."""
    if not 1 <= len(numbers) <= MOST_NUMBERS:
        raise ValueError(f"there must be 1 to {MOST_NUMBERS} numbers, not {len(numbers)}")
    if not all(0 <= number <= 9 for number in numbers):
        raise ValueError("each number must be from 0 to 9")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """Gives the arguments. `size` runs from 0.0, the smallest, to 1.0, the limits."""
    count = 1 + round((MOST_NUMBERS - 1) * size**2)
    digits = rng.sample(range(10), rng.randint(2, 4))
    return (rng.choices(digits, k=count),)
