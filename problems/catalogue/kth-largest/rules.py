from random import Random

MOST_NUMBERS, LARGEST = 100_000, 10_000


def validate(nums: list[int], k: int) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")
    if not 1 <= k <= len(nums):
        raise ValueError(f"k must be from 1 to the length of nums, {len(nums):,}, not {k:,}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["random", "random", "few values", "rising", "falling"])
    place = rng.choice(["any", "any", "middle", "late"])
    count = min(MOST_NUMBERS, rng.randint(0, 7) + round(MOST_NUMBERS ** (size**2)))
    reach = min(LARGEST, 12 + count)
    values = range(-reach, reach + 1)
    nums = rng.choices(rng.sample(values, 3) if shape == "few values" else values, k=count)
    if shape in {"rising", "falling"}:
        nums.sort(reverse=shape == "falling")
    places = {"any": rng.randint(1, count), "middle": count // 2 + 1, "late": count - count // 8}
    return nums, places[place]
