from random import Random

LONGEST_SIDE, HIGHEST = 20, 1000

Matrix = list[list[int]]


def validate(matrix: Matrix) -> None:
    n = len(matrix)
    if not 1 <= n <= LONGEST_SIDE:
        raise ValueError(f"matrix must have 1 to {LONGEST_SIDE} rows, not {n}")
    for index, row in enumerate(matrix):
        if len(row) != n:
            raise ValueError(
                f"matrix must be square, so matrix[{index}] must have length {n}, not {len(row)}"
            )
        if not all(-HIGHEST <= number <= HIGHEST for number in row):
            raise ValueError(f"each number in matrix[{index}] must be from -{HIGHEST} to {HIGHEST}")


def numbered(n: int, first: int = 1) -> Matrix:
    return [[first + row * n + column for column in range(n)] for row in range(n)]


def generate(rng: Random, size: float) -> tuple[Matrix]:
    """Most have a wide range of numbers, since equal ones hide a move to the wrong place."""
    n = min(LONGEST_SIDE, 1 + int(LONGEST_SIDE * size + rng.random()))
    low, high = rng.choice([(0, 1), (-9, 9), (1, 99), (-HIGHEST, HIGHEST), (-HIGHEST, HIGHEST)])
    return ([[rng.randint(low, high) for _ in range(n)] for _ in range(n)],)
