from random import Random

MOST_NUMBERS = LARGEST = 10


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST} to {LARGEST}, not {number}")
        if number in nums[:index]:
            raise ValueError(f"the numbers must all differ, but {number} is repeated")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    order = rng.choice(["random", "random", "rising", "falling"])
    count = min(MOST_NUMBERS, rng.randint(1, 3) + round((MOST_NUMBERS - 1) * size**3))
    nums = rng.sample(range(-LARGEST, LARGEST + 1), count)
    return (nums if order == "random" else sorted(nums, reverse=order == "falling"),)
