from random import Random

MOST_VALUES, LARGEST = 20_000, 10
LEAST_PRODUCT, MOST_PRODUCT = -(2**31), 2**31 - 1


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_VALUES:
        raise ValueError(f"nums must have 1 to {MOST_VALUES:,} values, not {len(nums):,}")
    low = high = 1
    for index, value in enumerate(nums):
        if abs(value) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST} to {LARGEST}, not {value:,}")
        low, _, high = sorted((value, low * value, high * value))
        if low < LEAST_PRODUCT or high > MOST_PRODUCT:
            raise ValueError(
                f"every subarray's product must fit in 32 bits, but one that ends at nums[{index}] "
                f"is {low if low < LEAST_PRODUCT else high:,}"
            )


def fitting(rng: Random, nums: list[int], fillers: list[int]) -> list[int]:
    """Puts a filler in place of each value that would take a product out of range."""
    kept, magnitude = [], 1
    for value in nums:
        kept.append(value if magnitude * abs(value) <= MOST_PRODUCT else rng.choice(fillers))
        magnitude = magnitude * abs(kept[-1]) or 1
    return kept


def scattered(rng: Random, count: int) -> list[int]:
    """No zeros, and a few larger values far apart, so that the best subarray is long."""
    nums = rng.choices([-1, 1], k=count)
    for place in rng.sample(range(count), min(count, 18)):
        nums[place] *= rng.randint(2, 3)
    return nums


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["any", "any", "zeros", "negative", "scattered"])
    count = min(MOST_VALUES, rng.randint(1, 6) + round(MOST_VALUES * size**8))
    if shape == "scattered":
        return (scattered(rng, count),)
    largest = 4 + round((LARGEST - 4) * size)
    values = list(range(-largest, 1 if shape == "negative" else largest + 1))
    if shape == "zeros":
        values += [0] * largest
    return (fitting(rng, rng.choices(values, k=count), [-1, 0, 1]),)
