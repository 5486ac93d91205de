from random import Random

MOST_VALUES, LARGEST = 2_500, 10_000


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_VALUES:
        raise ValueError(f"nums must have 1 to {MOST_VALUES:,} values, not {len(nums):,}")
    for index, value in enumerate(nums):
        if abs(value) > LARGEST:
            raise ValueError(
                f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}, not {value:,}"
            )


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["any", "any", "repeats", "rising", "nearly rising"])
    count = min(MOST_VALUES, rng.randint(1, 7) + round(MOST_VALUES * size**5))
    largest = 1 + count // 8 if shape == "repeats" else min(LARGEST, 4 * count)
    nums = [rng.randint(-largest, largest) for _ in range(count)]
    if shape in ("rising", "nearly rising"):
        nums.sort()
    if shape == "nearly rising":
        for _ in range(1 + count // 10):
            nums[rng.randrange(count)] = rng.randint(-largest, largest)
    return (nums,)
