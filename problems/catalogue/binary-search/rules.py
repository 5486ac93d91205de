from random import Random

MOST_NUMBERS, LARGEST = 10_000, 9_999


def validate(nums: list[int], target: int) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
        if index and number <= nums[index - 1]:
            raise ValueError(f"nums[{index}] must be greater than the number before it")
    if abs(target) > LARGEST:
        raise ValueError(f"target must be from {-LARGEST:,} to {LARGEST:,}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["anywhere", "anywhere", "late", "late", "late", "any value", "at an end"])
    count = min(MOST_NUMBERS, rng.randint(0, 6) + round(MOST_NUMBERS ** (size**1.5)))
    reach = min(LARGEST, 2 * count + 3)
    nums = sorted(rng.sample(range(-reach, reach + 1), count))
    targets = {
        "anywhere": nums,
        "late": nums[count * 3 // 4 :],
        "any value": list(range(-reach, reach + 1)),
        "at an end": [-reach, nums[0], nums[-1], reach],
    }
    return nums, rng.choice(targets[shape])
