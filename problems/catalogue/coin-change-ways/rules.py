from random import Random

LARGEST_AMOUNT, MOST_COINS, LARGEST_COIN = 5_000, 300, 5_000
LARGEST_ANSWER = 2**31 - 1


def answer_fits(amount: int, coins: list[int]) -> bool:
    ways = [1] + [0] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            ways[total] += ways[total - coin]
        if ways[amount] > LARGEST_ANSWER:
            return False
    return True


def validate(amount: int, coins: list[int]) -> None:
    if not 0 <= amount <= LARGEST_AMOUNT:
        raise ValueError(f"amount must be from 0 to {LARGEST_AMOUNT:,}, not {amount:,}")
    if not 1 <= len(coins) <= MOST_COINS:
        raise ValueError(f"coins must have 1 to {MOST_COINS} values, not {len(coins):,}")
    for index, coin in enumerate(coins):
        if not 1 <= coin <= LARGEST_COIN:
            raise ValueError(f"coins[{index}] must be from 1 to {LARGEST_COIN:,}, not {coin:,}")
        if coin in coins[:index]:
            raise ValueError(f"coins must have different values, but {coin:,} is repeated")
    if not answer_fits(amount, coins):
        raise ValueError(f"the answer must be at most {LARGEST_ANSWER:,}, but there are more ways")


def generate(rng: Random, size: float) -> tuple[int, list[int]]:
    shape = rng.choice(["small", "small", "even", "wide"])
    count = min(MOST_COINS, rng.randint(1, 4) + round(MOST_COINS * size**5))
    amount = min(LARGEST_AMOUNT, rng.randint(0, 12) + round(LARGEST_AMOUNT * size**9))
    largest = max(count + 4, amount // 2 if shape == "wide" else 0)
    coins = rng.sample(range(1, largest + 1), count)
    if shape == "even":
        # An odd amount has no handful, however many the smaller amounts have.
        return min(amount, LARGEST_AMOUNT - 1) | 1, [2 * coin for coin in coins]
    while not answer_fits(amount, coins):
        # Larger coins make fewer handfuls, and the list keeps its length.
        coins = [coin + 1 + amount // 12 for coin in coins]
    return amount, coins
