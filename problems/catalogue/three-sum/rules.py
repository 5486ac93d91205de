from random import Random

MOST_NUMBERS, LARGEST = 3000, 100_000


def validate(nums: list[int]) -> None:
    if not 3 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 3 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """The range of values keeps the answer short: dense ones could give a million triples."""
    shape = rng.choice(["few values", "spread", "spread", "mostly odd"])
    count = min(MOST_NUMBERS, rng.randint(3, 7) + round(20 * size + MOST_NUMBERS * size**16))
    if shape == "few values":
        largest = 2 + round(count**0.4)
    else:
        largest = min(LARGEST - 1, count // 2 + 2 + count**2 // 60)
    nums = rng.choices(range(-largest, largest + 1), k=count)
    if shape == "mostly odd":
        # Three odd numbers never add up to 0.
        nums[4:] = [number | 1 for number in nums[4:]]
    return (nums,)
