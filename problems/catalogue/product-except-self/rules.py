from random import Random

MOST_NUMBERS, LARGEST, LARGEST_PRODUCT = 100_000, 30, 2**31 - 1


def validate(nums: list[int]) -> None:
    if not 2 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 2 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    product = 1
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST} to {LARGEST}")
        product *= abs(number) or 1
        if product > LARGEST_PRODUCT:
            raise ValueError(
                "the product of the numbers that are not 0 must be from "
                f"{-LARGEST_PRODUCT:,} to {LARGEST_PRODUCT:,}"
            )


def padded(rng: Random, nums: list[int], count: int) -> list[int]:
    """Shuffled among enough 1s and -1s to make `count` numbers."""
    return rng.sample(nums + rng.choices([1, -1], k=count - len(nums)), count)


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """Long lists get small products, which take less room."""
    zeros = rng.choice([0, 0, 0, 1, 1, 2])
    largest = rng.choice([3, 6, LARGEST])
    count = min(MOST_NUMBERS, rng.randint(2, 4) + round(15 * size + MOST_NUMBERS * size**24))
    room = LARGEST_PRODUCT if count < 1000 else 99
    factors = []
    for _ in range(min(count - zeros, 40)):
        factor = rng.randint(1, min(largest, room))
        room //= factor
        factors.append(factor * rng.choice([1, 1, -1]))
    return (padded(rng, factors + [0] * zeros, count),)
