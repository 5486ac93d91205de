from itertools import permutations
from random import Random

MOST_SERVERS, MOST_LINKS, SLOWEST = 100, 6000, 100

Links = list[list[int]]


def validate(times: Links, n: int, k: int) -> None:
    if not 2 <= n <= MOST_SERVERS:
        raise ValueError(f"n must be from 2 to {MOST_SERVERS}, not {n:,}")
    if not 1 <= k <= n:
        raise ValueError(f"k must be from 1 to {n}, not {k:,}")
    if not 1 <= len(times) <= MOST_LINKS:
        raise ValueError(f"times must have 1 to {MOST_LINKS:,} links, not {len(times):,}")
    seen = set()
    for index, link in enumerate(times):
        if len(link) != 3:
            raise ValueError(f"times[{index}] must be three numbers, [u, v, w]")
        u, v, w = link
        if not (1 <= u <= n and 1 <= v <= n) or u == v:
            raise ValueError(f"times[{index}] must join two different servers from 1 to {n}")
        if not 0 <= w <= SLOWEST:
            raise ValueError(f"the delay in times[{index}] must be from 0 to {SLOWEST}, not {w:,}")
        if (u, v) in seen:
            raise ValueError(f"there are two links from {u} to {v}")
        seen.add((u, v))


def random_links(rng: Random, n: int, count: int, slowest: int) -> Links:
    pairs = list(permutations(range(1, n + 1), 2))
    return [[u, v, rng.randint(0, slowest)] for u, v in rng.sample(pairs, min(count, len(pairs)))]


def detours(n: int) -> Links:
    """A link from each server to every later one. The more hops a route has, the quicker it is."""
    return [[u, v, min(SLOWEST, 2 * (v - u) - 1)] for u in range(1, n) for v in range(n, u, -1)]


def generate(rng: Random, size: float) -> tuple[Links, int, int]:
    shape = rng.choice(["dense", "sparse", "reachable", "reachable", "reachable"])
    slowest = rng.choice([3, 9, SLOWEST, SLOWEST])
    n = min(MOST_SERVERS, rng.randint(2, 6) + round(MOST_SERVERS * size**3))
    count = min(MOST_LINKS, n * n * 2 // 3) if shape == "dense" else rng.randint(1, 2 * n)
    delays = {(u, v): w for u, v, w in random_links(rng, n, count, slowest)}
    order = rng.sample(range(1, n + 1), n)
    if shape == "reachable":
        for place in range(1, n):
            delays[rng.choice(order[:place]), order[place]] = rng.randint(0, slowest)
    times = [[u, v, w] for (u, v), w in delays.items()]
    return rng.sample(times, len(times)), n, order[0]
