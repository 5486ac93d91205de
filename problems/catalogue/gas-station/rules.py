from itertools import accumulate, pairwise
from random import Random

MOST_STATIONS, LARGEST = 100_000, 10_000


def count_starts(gas: list[int], cost: list[int]) -> int:
    levels = [0, *accumulate(a - b for a, b in zip(gas, cost, strict=True))]
    before = list(accumulate(levels, min))
    after = list(accumulate(reversed(levels), min))[::-1]
    return sum(levels[i] <= min(after[i], levels[-1] + before[i]) for i in range(len(gas)))


def validate(gas: list[int], cost: list[int]) -> None:
    if not 1 <= len(gas) <= MOST_STATIONS:
        raise ValueError(f"gas must have 1 to {MOST_STATIONS:,} numbers, not {len(gas):,}")
    if len(cost) != len(gas):
        raise ValueError(f"cost must be as long as gas: {len(gas):,} numbers, not {len(cost):,}")
    for name, amounts in (("gas", gas), ("cost", cost)):
        for index, amount in enumerate(amounts):
            if not 0 <= amount <= LARGEST:
                raise ValueError(f"{name}[{index}] must be from 0 to {LARGEST:,}")
    if (starts := count_starts(gas, cost)) > 1:
        raise ValueError(f"at most one station may work as a start, but {starts:,} do")


def generate(rng: Random, size: float) -> tuple[list[int], list[int]]:
    """The tank stays above what is left in it at the end, so no second start works."""
    shape = rng.choice(["level", "uneven", "uneven"])
    left = rng.choice([-1, -1, 0, 0, 1, 2])
    count = min(MOST_STATIONS, rng.randint(0, 5) + round(MOST_STATIONS ** (size**2)))
    largest = LARGEST if 20 < count < 5_000 else 9
    low = max(left, 0) + 1
    # On a level road, a wrong start fails only after a long drive.
    high = low if shape == "level" else largest - 1
    levels = [0, *rng.choices(range(low, high + 1), k=count - 1), left]
    gains = [after - before for before, after in pairwise(levels)]
    cut = 1 if shape == "level" else rng.randrange(count)
    gas, cost = [], []
    for gain in gains[cut:] + gains[:cut]:
        shared = rng.randint(0, largest - abs(gain))
        gas.append(shared + max(gain, 0))
        cost.append(shared + max(-gain, 0))
    return gas, cost
