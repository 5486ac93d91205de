from random import Random

MOST_NUMBERS, LARGEST = 100_000, 10**9


def validate(nums: list[int]) -> None:
    if len(nums) > MOST_NUMBERS:
        raise ValueError(f"nums may have at most {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")


def shuffled(rng: Random, nums: list[int]) -> list[int]:
    return rng.sample(nums, len(nums))


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """Long lists get small values, which take less room."""
    shape = rng.choice(["one run", "few runs", "few runs", "repeated start", "dense", "dense"])
    is_far = rng.choice([False, False, False, True])
    count = min(MOST_NUMBERS, rng.randint(0, 6) + round(25 * size + MOST_NUMBERS * size**24))
    if shape == "one run":
        nums = list(range(count))
    elif shape == "few runs":
        nums = rng.sample(range(count + 3), count)
    elif shape == "repeated start":
        nums = [0] * (count // 2) + list(range(count - count // 2))
    else:
        nums = rng.choices(range(count), k=count)
    shift = -rng.randint(0, count // 2)
    if count < 1000:
        shift = rng.randint(-LARGEST, LARGEST - count - 3) if is_far else shift + rng.randint(0, 9)
    return ([number + shift for number in shuffled(rng, nums)],)
