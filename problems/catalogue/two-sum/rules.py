from collections import Counter
from random import Random

MOST_NUMBERS, LARGEST = 10_000, 10**9


def validate(nums: list[int], target: int) -> None:
    if not 2 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 2 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    if abs(target) > LARGEST:
        raise ValueError(f"target must be from {-LARGEST:,} to {LARGEST:,}")
    seen: Counter[int] = Counter()
    pairs = 0
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
        pairs += seen[target - number]
        seen[number] += 1
    if pairs != 1:
        raise ValueError(f"exactly one pair must add up to target, but {pairs:,} do")


def fillers(rng: Random, count: int, first: int, second: int, largest: int) -> list[int]:
    """Numbers that make no other pair with the sum of `first` and `second`."""
    target, taken, numbers = first + second, {first, second}, []
    while len(numbers) < count:
        # Half the target tempts code to pair an entry with itself.
        number = target // 2 if rng.random() < 0.1 else rng.randint(-largest, largest)
        if target - number not in taken:
            taken.add(number)
            numbers.append(number)
    return numbers


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["anywhere", "anywhere", "last", "last", "sorted"])
    is_twins = rng.choice([False, False, False, True])
    count = min(MOST_NUMBERS, rng.randint(2, 5) + round(15 * size + MOST_NUMBERS * size**8))
    largest = max(2 * count, round(LARGEST ** (size**2)))
    first = rng.randint(-(largest // 2), largest // 2)
    second = first if is_twins else rng.randint(-(largest // 2), largest // 2)
    nums = [*fillers(rng, count - 2, first, second, largest), first, second]
    if shape == "anywhere":
        rng.shuffle(nums)
    elif shape == "sorted":
        nums.sort()
    return nums, first + second
