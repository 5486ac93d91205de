from random import Random

MOST_PLAYERS, MOST_PAIRS = 2000, 3000


def validate(n: int, rivals: list[list[int]]) -> None:
    if not 1 <= n <= MOST_PLAYERS:
        raise ValueError(f"n must be 1 to {MOST_PLAYERS}, not {n}")
    if len(rivals) > MOST_PAIRS:
        raise ValueError(f"there may be at most {MOST_PAIRS} pairs of rivals, not {len(rivals)}")
    seen = set()
    for index, pair in enumerate(rivals):
        if len(pair) != 2:
            raise ValueError(f"rivals[{index}] must hold two players, not {len(pair)}")
        low, high = sorted(pair)
        if low < 0 or high >= n:
            raise ValueError(f"rivals[{index}] is {pair}, but players run from 0 to {n - 1}")
        if low == high:
            raise ValueError(f"rivals[{index}] is {pair}, but must hold two different players")
        if (low, high) in seen:
            raise ValueError(f"players {low} and {high} are paired more than once")
        seen.add((low, high))


def generate(rng: Random, size: float) -> tuple[int, list[list[int]]]:
    """Random pairs can hardly ever be split, so this hides a split and may spoil it by one pair."""
    n = rng.randint(2, 7) if size < 0.1 else 7 + round((MOST_PLAYERS - 7) * size**5)
    players = rng.sample(range(n), n)
    cuts = sorted(rng.sample(range(1, n), min(n // 3, rng.choice([0, 0, 1, 2, 1 + n // 10]))))
    groups = [players[start:end] for start, end in zip([0, *cuts], [*cuts, n], strict=True)]
    reach = rng.choice([1, 2, 5, n])
    extra_share = rng.choice([0, 0.1, 0.5, 0.5])
    pairs = set()
    for group in groups:
        # Players at even places in a group are one team, and those at odd places the other.
        for place in range(1, len(group)):
            for _ in range(2 if rng.random() < extra_share else 1):
                gap = 1 + 2 * rng.randrange(min(reach, (place + 1) // 2))
                pairs.add((group[place - gap], group[place]))
    rivals = rng.sample(sorted(pairs), min(len(pairs), MOST_PAIRS - 1))
    group = rng.choice(groups)
    if len(group) > 2 and rng.random() < 0.55:
        rivals.insert(rng.randint(0, len(rivals)), rng.sample(group[::2], 2))
    return n, [rng.sample(pair, 2) for pair in rivals]
