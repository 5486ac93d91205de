from random import Random

MOST_DAYS, HIGHEST = 100_000, 10_000


def validate(prices: list[int]) -> None:
    if not 1 <= len(prices) <= MOST_DAYS:
        raise ValueError(f"prices must have 1 to {MOST_DAYS:,} numbers, not {len(prices):,}")
    for index, price in enumerate(prices):
        if not 0 <= price <= HIGHEST:
            raise ValueError(f"prices[{index}] must be from 0 to {HIGHEST:,}, not {price:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["random", "random", "falling", "slump", "cut"])
    highest = rng.choice([9, 99, HIGHEST])
    count = min(MOST_DAYS, rng.randint(1, 6) + round(15 * size + MOST_DAYS * size**12))
    prices = rng.choices(range(highest + 1), k=count)
    if shape == "falling":
        prices.sort(reverse=True)
    elif shape == "slump":
        # Small rises within a long fall, so the highest price comes before the lowest.
        prices.sort(key=lambda price: rng.random() * highest / 3 - price)
    elif shape == "cut":
        prices.sort()
        cut = rng.randrange(count)
        prices = prices[cut:] + prices[:cut]
    return (prices,)
