from random import Random

MOST_NUMBERS, LARGEST = 100_000, 10_000


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_NUMBERS:
        raise ValueError(f"nums must have 1 to {MOST_NUMBERS:,} numbers, not {len(nums):,}")
    for index, number in enumerate(nums):
        if abs(number) > LARGEST:
            raise ValueError(f"nums[{index}] must be from {-LARGEST:,} to {LARGEST:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    """The longest lists have small numbers, which keeps the cases small."""
    shape = rng.choice(["even", "even", "mostly gains", "mostly losses", "only losses"])
    count = min(MOST_NUMBERS, rng.randint(0, 5) + round(MOST_NUMBERS ** (size**2)))
    largest = LARGEST if 20 < count < 5_000 else 9
    low, high = {
        "even": (-largest, largest),
        "mostly gains": (-largest // 2, largest),
        "mostly losses": (-largest, largest // 2),
        "only losses": (-largest, -1),
    }[shape]
    return (rng.choices(range(low, high + 1), k=count),)
