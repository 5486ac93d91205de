from random import Random

MOST_DAYS, HOTTEST = 20_000, 50_000


def validate(temperatures: list[int]) -> None:
    if not 1 <= len(temperatures) <= MOST_DAYS:
        raise ValueError(f"there must be 1 to {MOST_DAYS} readings")
    if max(map(abs, temperatures)) > HOTTEST:
        raise ValueError(f"each reading must be from {-HOTTEST} to {HOTTEST}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    days = 1 + round((MOST_DAYS - 1) * size)
    return ([rng.randint(-HOTTEST, HOTTEST) for _ in range(days)],)
