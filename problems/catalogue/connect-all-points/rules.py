from random import Random

MOST_PINS, FARTHEST = 1000, 1_000_000

Points = list[list[int]]


def validate(points: Points) -> None:
    if not 1 <= len(points) <= MOST_PINS:
        raise ValueError(f"points must have 1 to {MOST_PINS:,} pins, not {len(points):,}")
    seen = set()
    for index, point in enumerate(points):
        if len(point) != 2:
            raise ValueError(f"points[{index}] must be two numbers, [x, y]")
        if max(map(abs, point)) > FARTHEST:
            raise ValueError(
                f"each number in points[{index}] must be from -{FARTHEST:,} to {FARTHEST:,}"
            )
        if tuple(point) in seen:
            raise ValueError(f"there are two pins at {point}")
        seen.add(tuple(point))


def clustered(rng: Random, count: int, centres: Points, radius: int) -> Points:
    pins: dict[tuple[int, ...], None] = {}
    while len(pins) < count:
        pins[tuple(each + rng.randint(-radius, radius) for each in rng.choice(centres))] = None
    return [list(pin) for pin in pins]


def generate(rng: Random, size: float) -> tuple[Points]:
    shape = rng.choice(["close", "close", "clusters", "wide"])
    count = min(MOST_PINS, rng.randint(1, 6) + round(10 * size + MOST_PINS * size**8))
    radius = FARTHEST if shape == "wide" else count
    centres = clustered(rng, 3, [[0, 0]], 10 * count) if shape == "clusters" else [[0, 0]]
    return (clustered(rng, count, centres, radius),)
