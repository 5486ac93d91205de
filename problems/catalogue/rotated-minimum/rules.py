from random import Random

MOST_NUMBERS, LARGEST = 5_000, 5_000


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
    if len(set(nums)) < len(nums):
        raise ValueError("the numbers in nums must all be different")
    if rotated(nums, nums.index(min(nums))) != sorted(nums):
        raise ValueError("nums must be a sorted list that was rotated, such as [8, 9, 2, 5]")


def rotated(numbers: list[int] | range, moved: int) -> list[int]:
    return [*numbers[moved:], *numbers[:moved]]


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["any", "any", "any", "none moved", "one moved", "one stays"])
    count = min(MOST_NUMBERS, rng.randint(0, 6) + round(MOST_NUMBERS ** (size**1.5)))
    reach = min(LARGEST, 2 * count + 5)
    numbers = sorted(rng.sample(range(rng.randint(-reach, reach - count), reach + 1), count))
    moved = {"any": rng.randrange(count), "none moved": 0, "one moved": 1, "one stays": count - 1}
    return (rotated(numbers, moved[shape]),)
