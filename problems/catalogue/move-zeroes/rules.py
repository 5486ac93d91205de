from random import Random

MOST_NUMBERS, SMALLEST, LARGEST = 10_000, -(2**31), 2**31 - 1


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if not SMALLEST <= number <= LARGEST:
            raise ValueError(f"nums[{index}] must be from {SMALLEST:,} to {LARGEST:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["mixed", "mixed", "mixed", "zeros first", "zeros last"])
    share = rng.choice([0.2, 0.5, 0.5, 0.8])
    low, high = rng.choice([(1, 9), (-9, 9), (-9, 9), (SMALLEST, LARGEST)])
    count = min(MOST_NUMBERS, rng.randint(1, 5) + round(20 * size + MOST_NUMBERS * size**8))
    nums = [0 if rng.random() < share else rng.randint(low, high) for _ in range(count)]
    if shape != "mixed":
        nums.sort(key=bool, reverse=shape == "zeros last")
    return (nums,)
