from random import Random

LONGEST_SIDE, LARGEST = 10, 100


def validate(matrix: list[list[int]]) -> None:
    if not 1 <= len(matrix) <= LONGEST_SIDE:
        raise ValueError(f"matrix must have 1 to {LONGEST_SIDE} rows, not {len(matrix):,}")
    width = len(matrix[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"matrix must have 1 to {LONGEST_SIDE} columns, not {width:,}")
    for index, row in enumerate(matrix):
        if len(row) != width:
            raise ValueError(f"matrix[{index}] must be as long as the first row")
        if any(abs(number) > LARGEST for number in row):
            raise ValueError(f"matrix[{index}] may hold only numbers from {-LARGEST} to {LARGEST}")


def distinct(rng: Random, height: int, width: int) -> list[list[int]]:
    numbers = rng.sample(range(-LARGEST, LARGEST + 1), height * width)
    return [numbers[row * width : (row + 1) * width] for row in range(height)]


def generate(rng: Random, size: float) -> tuple[list[list[int]]]:
    shape = rng.choice(["square", "wide", "wide", "tall", "tall"])
    has_repeats = rng.choice([False, False, True])
    long = min(LONGEST_SIDE, rng.randint(1, 3) + round((LONGEST_SIDE - 1) * size))
    short = long if shape == "square" else rng.randint(1, long)
    height, width = (long, short) if shape == "tall" else (short, long)
    if has_repeats:
        return ([rng.choices(range(-1, 4), k=width) for _ in range(height)],)
    return (distinct(rng, height, width),)
