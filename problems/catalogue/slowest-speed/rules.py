from random import Random

MOST_PILES, MOST_SHEETS, MOST_HOURS = 10_000, 10**9, 10**9


def validate(piles: list[int], h: int) -> None:
    if not 1 <= len(piles) <= MOST_PILES:
        raise ValueError(f"piles must have 1 to {MOST_PILES:,} piles, not {len(piles):,}")
    for index, pile in enumerate(piles):
        if not 1 <= pile <= MOST_SHEETS:
            raise ValueError(f"piles[{index}] must be from 1 to {MOST_SHEETS:,}, not {pile:,}")
    if not len(piles) <= h <= MOST_HOURS:
        raise ValueError(
            f"h must be from the number of piles, {len(piles):,}, to {MOST_HOURS:,}, not {h:,}"
        )


def random_piles(rng: Random, count: int, tallest: int) -> list[int]:
    return [rng.randint(1, tallest) for _ in range(count)]


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["tight", "tight", "roomy", "exact", "exact", "huge"])
    count = min(MOST_PILES, rng.randint(0, 4) + round(MOST_PILES ** (size**2)))
    if shape == "huge" and 0.4 <= size <= 0.6:
        # The speed is low, and the hours at a speed just below it overflow 32 bits.
        # The least sizes keep to small values, so that trying every speed is quick there.
        piles = [rng.randint(MOST_SHEETS * 8 // 10, MOST_SHEETS) for _ in range(count + 2)]
        return piles, rng.randint(MOST_HOURS * 9 // 10, MOST_HOURS)
    tallest = min(MOST_SHEETS, 20 + round(MOST_SHEETS ** (size**2)))
    piles = random_piles(rng, count, tallest)
    if shape == "exact":
        speed = rng.randint(1, tallest)
        return piles, min(MOST_HOURS, sum(-(-pile // speed) for pile in piles))
    return piles, rng.randint(count, count * (2 if shape == "tight" else 15))
