from random import Random

MOST_NUMBERS, LARGEST = 5_000, 10_000


def validate(nums: list[int], target: int) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
    if len(set(nums)) < len(nums):
        raise ValueError("the numbers in nums must all be different")
    if rotated(nums, nums.index(min(nums))) != sorted(nums):
        raise ValueError("nums must be a sorted list that was rotated, such as [8, 9, 2, 5]")
    if abs(target) > LARGEST:
        raise ValueError(f"target must be from {-LARGEST:,} to {LARGEST:,}")


def rotated(numbers: list[int] | range, moved: int) -> list[int]:
    return [*numbers[moved:], *numbers[:moved]]


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["anywhere", "anywhere", "late", "late", "late", "any value", "at an edge"])
    count = min(MOST_NUMBERS, rng.randint(0, 7) + round(MOST_NUMBERS ** (size**1.5)))
    reach = min(LARGEST, 2 * count + 3)
    nums = rotated(sorted(rng.sample(range(-reach, reach + 1), count)), rng.randrange(count))
    targets = {
        "anywhere": nums,
        "late": nums[count * 3 // 4 :],
        "any value": list(range(-reach, reach + 1)),
        "at an edge": [nums[0], nums[-1], min(nums), max(nums)],
    }
    return nums, rng.choice(targets[shape])
