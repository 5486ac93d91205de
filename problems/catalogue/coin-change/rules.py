from random import Random

MOST_COINS, LARGEST_COIN, LARGEST_AMOUNT = 12, 2**31 - 1, 10_000


def validate(coins: list[int], amount: int) -> None:
    if not 1 <= len(coins) <= MOST_COINS:
        raise ValueError(f"coins must have 1 to {MOST_COINS} values, not {len(coins):,}")
    for index, coin in enumerate(coins):
        if not 1 <= coin <= LARGEST_COIN:
            raise ValueError(f"coins[{index}] must be from 1 to {LARGEST_COIN:,}, not {coin:,}")
    if not 0 <= amount <= LARGEST_AMOUNT:
        raise ValueError(f"amount must be from 0 to {LARGEST_AMOUNT:,}, not {amount:,}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    shape = rng.choice(["smallest", "smallest", "small", "small", "even", "wide", "huge"])
    count = min(MOST_COINS, rng.randint(1, 3) + round(MOST_COINS * size**2))
    amount = min(LARGEST_AMOUNT, rng.randint(0, 13) + round(LARGEST_AMOUNT * size**7))
    if shape == "smallest":
        # These give a plain recursion the most payments to try.
        count = max(count, 3)
        return rng.sample(range(1, count + 1), count), amount
    largest = count + 5 + (amount // 4 if shape in ("wide", "huge") else 0)
    coins = rng.sample(range(1, largest + 1), count)
    if shape == "even":
        # An odd amount then cannot be paid, so no search ends early.
        coins = [2 * coin for coin in coins]
    if shape == "huge" and size > 0.4:
        coins[0] = rng.randint(LARGEST_COIN - amount, LARGEST_COIN)
    return coins, amount
