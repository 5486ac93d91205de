from random import Random

MOST_ITEMS, HEAVIEST = 200, 100


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_ITEMS:
        raise ValueError(f"nums must have 1 to {MOST_ITEMS} values, not {len(nums):,}")
    for index, weight in enumerate(nums):
        if not 1 <= weight <= HEAVIEST:
            raise ValueError(f"nums[{index}] must be from 1 to {HEAVIEST}, not {weight:,}")


def with_parity(nums: list[int], parity: int) -> list[int]:
    """Changes the first weight by 1, if the total needs it."""
    if sum(nums) % 2 != parity:
        nums[0] += 1 if nums[0] == 1 else -1
    return nums


def no_split(rng: Random, count: int, heaviest: int) -> list[int]:
    """Even weights whose total has an odd half, so that a search must try everything."""
    halves = [rng.randint(1, heaviest // 2) for _ in range(count)]
    return [2 * half for half in with_parity(halves, 1)]


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["no split", "no split", "any", "even total", "even total", "close"])
    count = min(MOST_ITEMS, rng.randint(1, 6) + round(MOST_ITEMS * size**3))
    heaviest = 9 + round((HEAVIEST - 9) * size)
    if shape == "no split":
        return (no_split(rng, count, heaviest),)
    lightest = heaviest // 2 if shape == "close" else 1
    nums = [rng.randint(lightest, heaviest) for _ in range(count)]
    return (nums if shape == "any" else with_parity(nums, 0),)
