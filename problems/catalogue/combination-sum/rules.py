from random import Random

MOST_CANDIDATES, MOST_COMBINATIONS = 30, 149
SMALLEST, LARGEST = 2, 40


def validate(candidates: list[int], target: int) -> None:
    if not 1 <= len(candidates) <= MOST_CANDIDATES:
        raise ValueError(f"candidates must have 1 to {MOST_CANDIDATES} values")
    for index, value in enumerate(candidates):
        if not SMALLEST <= value <= LARGEST:
            raise ValueError(f"candidates[{index}] must be from {SMALLEST} to {LARGEST}")
        if value in candidates[:index]:
            raise ValueError(f"the candidates must all differ, but {value} is repeated")
    if not 1 <= target <= LARGEST:
        raise ValueError(f"target must be from 1 to {LARGEST}, not {target}")
    if (count := count_combinations(candidates, target)) > MOST_COMBINATIONS:
        raise ValueError(f"there may be at most {MOST_COMBINATIONS} combinations, not {count:,}")


def count_combinations(candidates: list[int], target: int) -> int:
    ways = [1] + [0] * target
    for value in candidates:
        for total in range(value, target + 1):
            ways[total] += ways[total - value]
    return ways[target]


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    """Small values give long combinations, which can be put in very many orders."""
    shape = rng.choice(["smallest", "smallest", "few", "many"])
    target = min(LARGEST, rng.randint(1, 8) + round((LARGEST - 1) * size**1.5))
    values = range(SMALLEST, min(LARGEST, target + 4) + 1)
    if shape == "smallest":
        candidates = rng.sample(values[:4], 4)
    else:
        most = 4 if shape == "few" else 3 + round((MOST_CANDIDATES - 3) * size)
        candidates = rng.sample(values, min(len(values), rng.randint(most - 2, most)))
    while count_combinations(candidates, target) > MOST_COMBINATIONS:
        candidates.remove(min(candidates))
    return candidates, target
