from random import Random

LONGEST_SIDE = 200

Board = list[list[str]]


def validate(board: Board) -> None:
    if not 1 <= len(board) <= LONGEST_SIDE:
        raise ValueError(f"board must have 1 to {LONGEST_SIDE} rows, not {len(board):,}")
    if not 1 <= len(board[0]) <= LONGEST_SIDE:
        raise ValueError(f"board must have 1 to {LONGEST_SIDE} columns, not {len(board[0]):,}")
    for index, row in enumerate(board):
        if len(row) != len(board[0]):
            raise ValueError(f"board[{index}] must be as long as board[0]")
        if set(row) - {"X", "O"}:
            raise ValueError(f'board[{index}] may hold only the capital letters "X" and "O"')


def drawn(rows: str) -> Board:
    return [list(row) for row in rows.split()]


def scattered(rng: Random, rows: int, columns: int, inner: float, border: float) -> Board:
    """`inner` and `border` are the chances of an O in those cells."""

    def stone(r: int, c: int) -> str:
        chance = inner if 0 < r < rows - 1 and 0 < c < columns - 1 else border
        return "O" if rng.random() < chance else "X"

    return [[stone(r, c) for c in range(columns)] for r in range(rows)]


def corridor(rows: int, columns: int) -> Board:
    """One winding region, which meets the border only at the bottom."""
    board = [["X"] * columns for _ in range(rows)]
    for r in range(1, rows - 1, 2):
        board[r][1:-1] = "O" * (columns - 2)
        board[r + 1][-2 if r % 4 == 1 else 1] = "O"
    board[-1][1] = board[-1][-2] = "O"
    return board


def generate(rng: Random, size: float) -> tuple[Board]:
    chances = rng.choice([(0.95, 0), (0.5, 0.5), (0.6, 0.2), (0.7, 0.1), (0.4, 0.3), (0.8, 0.05)])
    least = 2 + int(10 * size + 188 * size**8)
    rows, columns = (min(LONGEST_SIDE, least + rng.randint(0, 3)) for _ in range(2))
    return (scattered(rng, rows, columns, *chances),)
