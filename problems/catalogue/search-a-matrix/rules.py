from random import Random

LONGEST_SIDE, LARGEST = 100, 10_000


def validate(matrix: list[list[int]], target: int) -> None:
    if not 1 <= len(matrix) <= LONGEST_SIDE:
        raise ValueError(f"matrix must have 1 to {LONGEST_SIDE} rows, not {len(matrix):,}")
    if not 1 <= len(matrix[0]) <= LONGEST_SIDE:
        raise ValueError(f"matrix must have 1 to {LONGEST_SIDE} columns, not {len(matrix[0]):,}")
    for index, row in enumerate(matrix):
        if len(row) != len(matrix[0]):
            raise ValueError(f"matrix[{index}] must be as long as the first row")
        if max(map(abs, row)) > LARGEST:
            raise ValueError(f"matrix[{index}] may hold only {-LARGEST:,} to {LARGEST:,}")
        if row != sorted(row):
            raise ValueError(f"matrix[{index}] must be in order, the smallest first")
        if index and row[0] <= matrix[index - 1][-1]:
            raise ValueError(f"matrix[{index}] must start above the end of the row before it")
    if abs(target) > LARGEST:
        raise ValueError(f"target must be from {-LARGEST:,} to {LARGEST:,}")


def in_rows(numbers: list[int] | range, columns: int) -> list[list[int]]:
    return [list(numbers[start : start + columns]) for start in range(0, len(numbers), columns)]


def generate(rng: Random, size: float) -> tuple[list[list[int]], int]:
    shape = rng.choice(["anywhere", "row's end", "row's start", "missing", "missing", "outside"])
    has_repeats = rng.choice([False, False, True])
    rows, columns = (
        min(LONGEST_SIDE, rng.randint(0, 3) + round(LONGEST_SIDE ** (size**2))) for _ in range(2)
    )
    reach = min(LARGEST, rows * columns + 3)
    values = range(-reach, reach + 1)
    numbers = sorted(rng.sample(values, rows * columns))
    matrix = in_rows(numbers, columns)
    if has_repeats:
        matrix = [sorted(rng.choices(row, k=columns)) for row in matrix]
    row = rng.choice(matrix)
    targets = {
        "anywhere": row,
        "row's end": row[-1:],
        "row's start": row[:1],
        "missing": sorted(set(values) - set(numbers)),
        "outside": [-reach, reach],
    }
    return matrix, rng.choice(targets[shape])
