from random import Random

MOST_COINS, LARGEST_COIN, LARGEST_AMOUNT = 12, 1000, 10_000


def validate(coins: list[int], amount: int) -> None:
    if not 1 <= len(coins) <= MOST_COINS or len(set(coins)) != len(coins):
        raise ValueError(f"there must be 1 to {MOST_COINS} coins, all different")
    if not all(1 <= coin <= LARGEST_COIN for coin in coins):
        raise ValueError(f"each coin must be from 1 to {LARGEST_COIN}")
    if not 0 <= amount <= LARGEST_AMOUNT:
        raise ValueError(f"amount must be from 0 to {LARGEST_AMOUNT}")


def generate(rng: Random, size: float) -> tuple[list[int], int]:
    count = 1 + round((MOST_COINS - 1) * size)
    largest = max(count, 5, round(LARGEST_COIN * size))
    most = round(LARGEST_AMOUNT * size)
    return rng.sample(range(1, largest + 1), count), rng.randint(most // 2, most)
