from random import Random

MOST_COLUMNS, TALLEST = 20_000, 100_000


def validate(height: list[int]) -> None:
    if not 1 <= len(height) <= MOST_COLUMNS:
        raise ValueError(f"height must have 1 to {MOST_COLUMNS:,} numbers, not {len(height):,}")
    for index, column in enumerate(height):
        if not 0 <= column <= TALLEST:
            raise ValueError(f"height[{index}] must be from 0 to {TALLEST:,}, not {column:,}")


def generate(rng: Random, size: float) -> tuple[list[int]]:
    shape = rng.choice(["random", "random", "bowl", "terraces up", "terraces down"])
    tallest = rng.choice([4, 9, 99 if size < 0.5 else TALLEST])
    count = min(MOST_COLUMNS, rng.randint(1, 7) + round(20 * size + MOST_COLUMNS * size**8))
    columns = rng.choices(range(tallest + 1), k=count)
    if shape == "bowl":
        columns.sort()
        columns = columns[::2][::-1] + columns[1::2]
    elif shape != "random":
        columns.sort(reverse=shape == "terraces down")
        columns = [rng.randint(0, top) if rng.random() < 0.5 else top for top in columns]
    return (columns,)
