from random import Random

LONGEST_SIDE, HIGHEST = 200, 100_000

Heights = list[list[int]]


def validate(heights: Heights) -> None:
    if not 1 <= len(heights) <= LONGEST_SIDE:
        raise ValueError(f"heights must have 1 to {LONGEST_SIDE} rows, not {len(heights):,}")
    if not 1 <= len(heights[0]) <= LONGEST_SIDE:
        raise ValueError(f"heights must have 1 to {LONGEST_SIDE} columns, not {len(heights[0]):,}")
    for index, row in enumerate(heights):
        if len(row) != len(heights[0]):
            raise ValueError(f"heights[{index}] must be as long as heights[0]")
        if min(row) < 0 or max(row) > HIGHEST:
            raise ValueError(f"each height in heights[{index}] must be from 0 to {HIGHEST:,}")


def rough(rng: Random, rows: int, columns: int, highest: int) -> Heights:
    return [rng.choices(range(highest + 1), k=columns) for _ in range(rows)]


def basin(rng: Random, rows: int, columns: int) -> Heights:
    """A flat floor inside a rim, so that a search from the floor covers it all and fails."""
    return [
        [
            0 if 0 < r < rows - 1 and 0 < c < columns - 1 else rng.randint(1, 9)
            for c in range(columns)
        ]
        for r in range(rows)
    ]


def river(rows: int, columns: int) -> Heights:
    """It winds down between high banks, from the bottom of the map to the top left."""
    heights = [[HIGHEST] * columns for _ in range(rows)]
    course = [(0, 1)]
    for r in range(1, rows - 1, 2):
        across = range(1, columns - 1)[:: 1 if r % 4 == 1 else -1]
        course += [*((r, c) for c in across), (r + 1, across[-1])]
    for height, (r, c) in enumerate(course):
        heights[r][c] = height
    return heights


def generate(rng: Random, size: float) -> tuple[Heights]:
    highest = rng.choice([None, None, 1, 2, 3, 9, 9, HIGHEST])
    least = 1 + int(10 * size + 189 * size**8)
    rows, columns = (min(LONGEST_SIDE, least + rng.randint(0, 3)) for _ in range(2))
    return (rough(rng, rows, columns, highest) if highest else basin(rng, rows, columns),)
