from random import Random
from string import ascii_letters

LONGEST_SIDE, LONGEST_WORD = 6, 15
LETTERS = ascii_letters
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Board = list[list[str]]


def validate(board: Board, word: str) -> None:
    if not 1 <= len(board) <= LONGEST_SIDE:
        raise ValueError(f"board must have 1 to {LONGEST_SIDE} rows, not {len(board):,}")
    if not 1 <= len(board[0]) <= LONGEST_SIDE:
        raise ValueError(f"board must have 1 to {LONGEST_SIDE} columns, not {len(board[0]):,}")
    for index, row in enumerate(board):
        if len(row) != len(board[0]):
            raise ValueError(f"board[{index}] must be as long as board[0]")
        if "".join(row).strip(LETTERS):
            raise ValueError(f"board[{index}] may hold only the letters a to z and A to Z")
    if not 1 <= len(word) <= LONGEST_WORD:
        raise ValueError(f"word must have 1 to {LONGEST_WORD} letters, not {len(word):,}")
    if word.strip(LETTERS):
        raise ValueError("word may hold only the letters a to z and A to Z")


def drawn(rows: str) -> Board:
    return [list(row) for row in rows.split()]


def read_along_walk(rng: Random, board: Board, length: int, cheat: str) -> str:
    """The letters on a random walk, which may break the rule that `cheat` names."""
    rows, columns = len(board), len(board[0])
    steps = [*STEPS, (1, 1), (-1, 1)] if cheat == "diagonal" else STEPS
    path = [(rng.randrange(rows), rng.randrange(columns))]
    while len(path) < length:
        row, column = path[-1]
        cells = [(row + down, column + right) for down, right in steps]
        if cheat == "wrap":
            cells = [(r % rows, c % columns) for r, c in cells]
        cells = [(r, c) for r, c in cells if 0 <= r < rows and 0 <= c < columns]
        if cheat != "reuse":
            cells = [cell for cell in cells if cell not in path]
        if not cells:
            break
        path.append(rng.choice(cells))
    return "".join(board[r][c] for r, c in path)


def generate(rng: Random, size: float) -> tuple[Board, str]:
    """Few letters make many false starts, on which a search has to back up."""
    letters = rng.choice(["ab", "ab", "aA", "aab", "abc", LETTERS])
    cheat = rng.choice(["none", "none", "none", "reuse", "wrap", "diagonal", "last letter"])
    rows, columns = (min(LONGEST_SIDE, 1 + int(5 * size + 3 * rng.random())) for _ in range(2))
    board = [rng.choices(letters, k=columns) for _ in range(rows)]
    length = min(LONGEST_WORD, rng.randint(1, 7) + round(14 * size))
    word = read_along_walk(rng, board, length, cheat)
    if cheat == "last letter":
        word = word[:-1] + rng.choice(letters.replace(word[-1], ""))
    return board, word
