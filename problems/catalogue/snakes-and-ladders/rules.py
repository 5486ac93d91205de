from random import Random

SMALLEST, LARGEST = 2, 20
NO_JUMP = -1


def cell_of(square: int, n: int) -> tuple[int, int]:
    row, column = divmod(square - 1, n)
    return n - 1 - row, n - 1 - column if row % 2 else column


def validate(board: list[list[int]]) -> None:
    n = len(board)
    if not SMALLEST <= n <= LARGEST:
        raise ValueError(f"the board must have {SMALLEST} to {LARGEST} rows, not {n}")
    last = n * n
    for row, cells in enumerate(board):
        if len(cells) != n:
            raise ValueError(
                f"the board must be square: it has {n} rows, "
                f"but board[{row}] has length {len(cells)}"
            )
        for column, cell in enumerate(cells):
            if cell != NO_JUMP and not 1 <= cell <= last:
                raise ValueError(
                    f"board[{row}][{column}] is {cell}, but must be -1 or a square from 1 to {last}"
                )
    for square, which in ((1, "first"), (last, "last")):
        row, column = cell_of(square, n)
        if board[row][column] != NO_JUMP:
            raise ValueError(
                f"no jump may start on the {which} square, so board[{row}][{column}] must be -1"
            )


def generate(rng: Random, size: float) -> tuple[list[list[int]]]:
    """Evenly random boards are nearly all won in a few rolls, so each board has its own habits."""
    n = SMALLEST + round((LARGEST - SMALLEST) * size)
    last = n * n
    density = rng.choice([0.05, 0.15, 0.3, 0.5, 0.7, 0.9])
    snake_share = rng.choice([0.2, 0.5, 0.8, 0.95, 1.0])
    longest_snake = rng.choice([4, 8, 2 * n, last])
    longest_ladder = rng.choice([4, 8, 2 * n, last])
    board = [[NO_JUMP] * n for _ in range(n)]
    for square in range(2, last):
        if rng.random() >= density:
            continue
        if rng.random() < snake_share:
            end = rng.randint(max(1, square - longest_snake), square - 1)
        else:
            end = rng.randint(square + 1, min(last, square + longest_ladder))
        row, column = cell_of(square, n)
        board[row][column] = end
    return (slippery_board(rng, n) if rng.random() < 0.05 else board,)


def slippery_board(rng: Random, n: int) -> list[list[int]]:
    """Nearly every square slides a little way back, which makes the longest routes."""
    board = [[NO_JUMP] * n for _ in range(n)]
    for square in range(2, n * n):
        if rng.random() < 0.97:
            row, column = cell_of(square, n)
            board[row][column] = max(1, square - rng.randint(3, 5))
    return board
