from random import Random

MOST_POINTS, FURTHEST = 10_000, 10_000

Points = list[list[int]]


def validate(points: Points, k: int) -> None:
    if not 1 <= len(points) <= MOST_POINTS:
        raise ValueError(f"points must have 1 to {MOST_POINTS:,} pairs, not {len(points):,}")
    for index, point in enumerate(points):
        if len(point) != 2:
            raise ValueError(f"points[{index}] must be a pair, [x, y]")
        if max(map(abs, point)) > FURTHEST:
            raise ValueError(f"points[{index}] may hold only {-FURTHEST:,} to {FURTHEST:,}")
    if not 1 <= k <= len(points):
        raise ValueError(f"k must be from 1 to the length of points, {len(points):,}, not {k:,}")
    if first_cut(points, k) != k:
        raise ValueError("there is a tie at the cut: a point left out is as close as a chosen one")


def squared_distance(point: list[int]) -> int:
    return point[0] ** 2 + point[1] ** 2


def first_cut(points: Points, least: int) -> int:
    """The smallest k, from `least` on, that splits no tie."""
    distances = sorted(map(squared_distance, points))
    return sum(distance <= distances[least - 1] for distance in distances)


def scattered(rng: Random, count: int, reach: int) -> Points:
    return [[rng.randint(-reach, reach), rng.randint(-reach, reach)] for _ in range(count)]


def with_cut(points: Points, least: int) -> tuple[Points, int]:
    return points, first_cut(points, least)


def generate(rng: Random, size: float) -> tuple[Points, int]:
    shape = rng.choice(["random", "random", "mirrored", "outwards", "inwards"])
    place = rng.choice(["any", "middle", "late"])
    count = min(MOST_POINTS, rng.randint(0, 7) + round(MOST_POINTS ** (size**2)))
    points = scattered(rng, count, min(FURTHEST, 4 + count))
    if shape == "mirrored":
        for index in range(1, count, 2):
            x, y = points[index - 1]
            points[index] = rng.choice([[x, y], [y, x], [-x, y], [x, -y]])
        rng.shuffle(points)
    elif shape != "random":
        points.sort(key=squared_distance, reverse=shape == "inwards")
    places = {"any": rng.randint(1, count), "middle": (count + 1) // 2, "late": count - count // 4}
    return with_cut(points, places[place])
