from random import Random
from string import ascii_lowercase

LONGEST_SIDE, MOST_WORDS, LONGEST_WORD = 12, 30_000, 10
LETTERS = ascii_lowercase

Board = list[list[str]]
Puzzle = tuple[Board, list[str]]


def validate(board: Board, words: list[str]) -> None:
    if not (1 <= len(board) <= LONGEST_SIDE and 1 <= len(board[0]) <= LONGEST_SIDE):
        raise ValueError(
            f"board must have 1 to {LONGEST_SIDE} rows and 1 to {LONGEST_SIDE} columns"
        )
    for index, row in enumerate(board):
        if len(row) != len(board[0]):
            raise ValueError(f"board[{index}] must be as long as the first row")
        if "".join(row).strip(LETTERS):
            raise ValueError(f"board[{index}] may hold only the letters a to z")
    if not 1 <= len(words) <= MOST_WORDS:
        raise ValueError(f"words must have 1 to {MOST_WORDS:,} words, not {len(words):,}")
    for index, word in enumerate(words):
        if not 1 <= len(word) <= LONGEST_WORD or word.strip(LETTERS):
            raise ValueError(f"words[{index}] must be 1 to {LONGEST_WORD} letters from a to z")
    if len(set(words)) < len(words):
        raise ValueError("the words must all differ")


def wander(rng: Random, board: Board, length: int, may_return: bool) -> str:
    """The letters along a random walk, which ends early if it is boxed in."""
    rows, columns = range(len(board)), range(len(board[0]))
    path = [(rng.choice(rows), rng.choice(columns))]
    while len(path) < length:
        r, c = path[-1]
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        free = [x for x in around if x[0] in rows and x[1] in columns]
        if not (free := [x for x in free if may_return or x not in path]):
            break
        path.append(rng.choice(free))
    return "".join(board[r][c] for r, c in path)


def mixed(rng: Random, rows: int, columns: int, letters: str, count: int, longest: int) -> Puzzle:
    """Words that are there, their beginnings, near misses, and words that need a tile twice."""
    board = [rng.choices(letters, k=columns) for _ in range(rows)]
    words: list[str] = []
    while len(words) < count:
        word = wander(rng, board, rng.randint(1, longest), may_return=rng.random() < 0.3)
        words.append(word)
        words.append(rng.choice([word[:-1] or word, word[:-1] + rng.choice(LETTERS)]))
    words = list(dict.fromkeys(words))
    return board, rng.sample(words, min(count, len(words)))


def shared_stem(rng: Random, side: int, count: int, stem: int) -> Puzzle:
    """Every word begins with a run that can be traced in many ways, and few go on from there.

    The last tiles hold the other letters, so that counting letters rules few words out.
    """
    others = LETTERS[1 : 1 + min(25, side * side // 4)]
    tiles = list(others.rjust(side * side, "a"))
    board = [tiles[start : start + side] for start in range(0, len(tiles), side)]
    endings: dict[str, None] = {}
    while len(endings) < count:
        endings["".join(rng.choices(LETTERS[1:], k=4))] = None
    words = ["a" * stem + ending for ending in endings]
    words[-1] = "a" * stem + "b"
    return board, words


def generate(rng: Random, size: float) -> Puzzle:
    has_stem = rng.choice([True, False])
    letters = rng.choice(["abc", "aeinst", LETTERS])
    side = 2 + round((LONGEST_SIDE - 2) * size)
    count = min(MOST_WORDS, rng.randint(0, 4) + round(MOST_WORDS ** (size**2)))
    if has_stem and size > 0.3:
        return shared_stem(rng, side, count, stem=round(5 * size))
    if count > 300:  # With few letters, nearly every path would begin some word.
        letters = LETTERS
    rows, columns = rng.sample([side, rng.randint(side - 1, min(side + 1, LONGEST_SIDE))], 2)
    return mixed(rng, rows, columns, letters, count, 4 + round((LONGEST_WORD - 4) * size))
