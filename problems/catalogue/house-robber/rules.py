from random import Random

MOST_HOUSES, MOST_COINS = 100, 400


def validate(nums: list[int]) -> None:
    if not 1 <= len(nums) <= MOST_HOUSES:
        raise ValueError(f"nums must have 1 to {MOST_HOUSES} values, not {len(nums):,}")
    for index, coins in enumerate(nums):
        if not 0 <= coins <= MOST_COINS:
            raise ValueError(f"nums[{index}] must be from 0 to {MOST_COINS}, not {coins:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["any", "close", "spikes"])
    count = min(MOST_HOUSES, rng.randint(1, 5) + round(MOST_HOUSES * size**2))
    most = 9 + round((MOST_COINS - 9) * size)
    if shape == "close":
        # The richest house is then seldom worth both its neighbours.
        return ([rng.randint(most * 2 // 3, most) for _ in range(count)],)
    if shape == "spikes":
        return ([rng.choice([0, 1, rng.randint(2, most)]) for _ in range(count)],)
    return ([rng.randint(0, most) for _ in range(count)],)
