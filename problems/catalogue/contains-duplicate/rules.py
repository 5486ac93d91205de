from random import Random

MOST_NUMBERS, LARGEST = 100_000, 10**9


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")


def different(rng: Random, count: int, largest: int) -> list[int]:
    return rng.sample(range(-largest, largest + 1), count)


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """Long lists get small values, which take less room."""
    shape = rng.choice(["different", "different", "one repeat", "last two", "extreme repeat"])
    spread = rng.choice([1, 1, 1000, LARGEST])
    count = min(MOST_NUMBERS, rng.randint(1, 5) + round(20 * size + MOST_NUMBERS * size**24))
    nums = different(rng, count, max(count, spread if count < 1000 else 0))
    if shape == "last two" and count > 1:
        nums[-1] = nums[-2]
    elif shape != "different" and count > 1:
        repeated = rng.choice([min, max])(nums[1:]) if shape == "extreme repeat" else nums[-1]
        nums[0] = repeated
        rng.shuffle(nums)
    return (nums,)
