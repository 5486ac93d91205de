from collections import Counter
from random import Random

MOST_NUMBERS, LARGEST = 30_000, 30_000
MOST_PAIRS = (MOST_NUMBERS - 1) // 2


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
    counts = Counter(nums)
    for number, count in counts.items():
        if count > 2:
            raise ValueError(f"no number may occur more than twice, but {number} does")
    if (singles := list(counts.values()).count(1)) != 1:
        raise ValueError(f"exactly one number must occur once, but {singles:,} do")


def basket(rng: Random, pairs: int, largest: int, place: int) -> list[int]:
    single, *others = rng.sample(range(-largest, largest + 1), pairs + 1)
    nums = others * 2
    rng.shuffle(nums)
    nums.insert(place, single)
    return nums


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["last", "last", "anywhere", "anywhere", "sorted"])
    pairs = min(MOST_PAIRS, rng.randint(-1, 2) + round(MOST_PAIRS ** (size**2)))
    largest = min(LARGEST, 5 + 4 * pairs)
    place = 2 * pairs if shape == "last" else rng.randint(0, 2 * pairs)
    nums = basket(rng, pairs, largest, place)
    return (sorted(nums) if shape == "sorted" else nums,)
