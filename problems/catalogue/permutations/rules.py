from random import Random

MOST_NUMBERS, HIGHEST = 6, 10


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > HIGHEST:
            raise ValueError(f"nums[{index}] must be from -{HIGHEST} to {HIGHEST}, not {number}")
        if number in nums[:index]:
            raise ValueError(f"the numbers must all differ, but {number} is repeated")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    count = min(MOST_NUMBERS, 1 + int(5 * size + 2 * rng.random()))
    low, high = rng.choice([(-HIGHEST, HIGHEST), (-3, 3), (1, HIGHEST)])
    return (rng.sample(range(low, high + 1), count),)
