from random import Random

MOST_NUMBERS, LARGEST = 100_000, 10_000


def validate(nums: list[int], k: int) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(
                f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}, not {number:,}"
            )
    if not 1 <= k <= len(nums):
        raise ValueError(f"k must be from 1 to the length of nums, {len(nums):,}, not {k:,}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["random", "random", "random", "falling", "rising", "slump"])
    largest = rng.choice([3, 9, 99, LARGEST])
    share = rng.choice([0.1, 0.25, 0.5, 0.5])
    count = min(MOST_NUMBERS, rng.randint(1, 7) + round(20 * size + MOST_NUMBERS * size**16))
    nums = rng.choices(range(-largest, largest + 1), k=count)
    if shape == "slump":
        nums.sort(key=lambda number: rng.random() * largest - number)
    elif shape != "random":
        nums.sort(reverse=shape == "falling")
    return nums, min(count, int(share * count) + rng.randint(1, 2))
