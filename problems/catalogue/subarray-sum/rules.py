from random import Random

MOST_NUMBERS, LARGEST, LARGEST_SUM = 20_000, 1000, 10**7


def validate(nums: list[int], k: int) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
    if abs(k) > LARGEST_SUM:
        raise ValueError(f"k must be from {-LARGEST_SUM:,} to {LARGEST_SUM:,}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    """Most often `k` is the sum of some stretch, since a random one seldom occurs."""
    low, high = rng.choice([(-1, 1), (-3, 3), (-3, 3), (0, 2), (1, 5), (-LARGEST, LARGEST)])
    wanted = rng.choice(["stretch", "stretch", "stretch", "zero", "near miss"])
    count = min(MOST_NUMBERS, rng.randint(1, 5) + round(20 * size + MOST_NUMBERS * size**8))
    nums = rng.choices(range(low, high + 1), k=count)
    start, end = sorted(rng.sample(range(count + 1), 2))
    k = 0 if wanted == "zero" else sum(nums[start:end]) + (wanted == "near miss")
    return nums, max(-LARGEST_SUM, min(k, LARGEST_SUM))
