from random import Random

MOST_DAYS, COLDEST, WARMEST = 100_000, 30, 100


def validate(temperatures: list[int]) -> None:
    if not 1 <= len(temperatures) <= MOST_DAYS:
        raise ValueError(
            f"temperatures must have 1 to {MOST_DAYS:,} readings, not {len(temperatures):,}"
        )
    for day, reading in enumerate(temperatures):
        if not COLDEST <= reading <= WARMEST:
            raise ValueError(
                f"temperatures[{day}] must be from {COLDEST} to {WARMEST}, not {reading}"
            )


def readings(rng: Random, count: int, low: int = COLDEST, high: int = WARMEST) -> list[int]:
    return rng.choices(range(low, high + 1), k=count)


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["random", "narrow", "cooling", "cold spell", "valley"])
    count = min(MOST_DAYS, rng.randint(0, 7) + round(MOST_DAYS ** (size**2)))
    if shape == "narrow":
        low = rng.randint(COLDEST, WARMEST - 2)
        return (readings(rng, count, low, low + 2),)
    days = readings(rng, count)
    if shape == "cooling":
        days.sort(reverse=True)
    elif shape == "cold spell":
        days = [*sorted(days[1:], reverse=True), rng.randint(COLDEST, WARMEST)]
    elif shape == "valley":
        days = sorted(days[::2], reverse=True) + sorted(days[1::2])
    return (days,)
