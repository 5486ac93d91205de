from collections import Counter
from random import Random

MOST_NUMBERS, LARGEST = 100_000, 10_000
VALUES = range(-LARGEST, LARGEST + 1)


def validate(nums: list[int], k: int) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
    counts = sorted(Counter(nums).values(), reverse=True)
    if not 1 <= k <= len(counts):
        raise ValueError(f"k must be from 1 to {len(counts):,}, the number of different values")
    if k < len(counts) and counts[k - 1] == counts[k]:
        raise ValueError(f"there may be no tie for the last seat, but places {k} and {k + 1} tie")


def shuffled(rng: Random, nums: list[int]) -> list[int]:
    return rng.sample(nums, len(nums))


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["many values", "many values", "few values", "favourites"])
    is_wide = rng.choice([False, False, True])
    count = min(MOST_NUMBERS, rng.randint(1, 8) + round(30 * size + MOST_NUMBERS * size**24))
    kinds = rng.randint(1, 4) + (round(count**0.3) if shape == "few values" else count // 6)
    values = rng.sample(VALUES if is_wide else range(-(kinds // 2) - 1, kinds // 2 + 2), kinds)
    weights = [1 / rank if shape == "favourites" else 1 for rank in range(1, kinds + 1)]
    nums = rng.choices(values, weights, k=count)
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    seats = [k for k in range(1, len(counts)) if counts[k - 1] > counts[k]]
    # Electing everyone tests little.
    return nums, rng.choice(seats[:-1] * 3 + seats[-1:])
