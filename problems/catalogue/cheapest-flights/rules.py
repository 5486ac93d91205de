from itertools import combinations, permutations
from random import Random

MOST_CITIES, DEAREST = 100, 10_000

Flights = list[list[int]]


def validate(n: int, flights: Flights, src: int, dst: int, k: int) -> None:
    if not 2 <= n <= MOST_CITIES:
        raise ValueError(f"n must be from 2 to {MOST_CITIES}, not {n:,}")
    for name, value in ("src", src), ("dst", dst), ("k", k):
        if not 0 <= value < n:
            raise ValueError(f"{name} must be from 0 to {n - 1}, not {value:,}")
    if src == dst:
        raise ValueError("src and dst must be different cities")
    if len(flights) > (most := n * (n - 1) // 2):
        raise ValueError(f"with {n} cities, the length of flights may be at most {most:,}")
    seen = set()
    for index, flight in enumerate(flights):
        if len(flight) != 3:
            raise ValueError(f"flights[{index}] must be three numbers, [from, to, price]")
        a, b, price = flight
        if not (0 <= a < n and 0 <= b < n) or a == b:
            raise ValueError(f"flights[{index}] must join two different cities from 0 to {n - 1}")
        if not 1 <= price <= DEAREST:
            raise ValueError(f"the price in flights[{index}] must be from 1 to {DEAREST:,}")
        if (a, b) in seen:
            raise ValueError(f"there are two flights from {a} to {b}")
        seen.add((a, b))


def random_flights(rng: Random, n: int, count: int, dearest: int) -> Flights:
    pairs = rng.sample(list(permutations(range(n), 2)), count)
    return [[a, b, rng.randint(1, dearest)] for a, b in pairs]


def hops(n: int, longest: int) -> Flights:
    """Cities in a line. A flight costs the square of its length, so every stop saves money."""
    return [[a, b, (b - a) ** 2] for a, b in combinations(range(n), 2) if b - a <= longest]


def generate(rng: Random, size: float) -> tuple[int, Flights, int, int, int]:
    shape = rng.choice(["every hop", "short hops", "short hops", "short hops", "random", "random"])
    n = min(MOST_CITIES, rng.randint(2, 6) + round(6 * size + MOST_CITIES * size**4))
    if shape == "random":
        count = rng.randint(n - 2, n * (n - 1) // 2)
        flights = random_flights(rng, n, count, rng.choice([9, 99, DEAREST]))
        # With many flights and many stops, trying every trip slows too abruptly to be measured.
        k = rng.randrange(n if count <= 2 * n else 3)
    elif shape == "every hop":
        flights, k = hops(n, n), rng.randint(max(0, n - 3), n - 1)
    else:
        flights = [[a, b, price + rng.randint(0, 2)] for a, b, price in hops(n, rng.randint(2, 3))]
        k = rng.randint(n // 4, max(0, n - 3))
    names = rng.sample(range(n), n)
    flights = [[names[a], names[b], price] for a, b, price in rng.sample(flights, len(flights))]
    return n, flights, names[0], names[-1], k
