from random import Random

LONGEST_SIDE = 300

Grid = list[list[str]]


def validate(grid: Grid) -> None:
    if not 1 <= len(grid) <= LONGEST_SIDE:
        raise ValueError(f"grid must have 1 to {LONGEST_SIDE} rows, not {len(grid):,}")
    if not 1 <= len(grid[0]) <= LONGEST_SIDE:
        raise ValueError(f"grid must have 1 to {LONGEST_SIDE} columns, not {len(grid[0]):,}")
    for index, row in enumerate(grid):
        if len(row) != len(grid[0]):
            raise ValueError(f"grid[{index}] must be as long as grid[0]")
        if set(row) - {"0", "1"}:
            raise ValueError(f'grid[{index}] may hold only "0" and "1"')


def drawn(rows: str) -> Grid:
    return [list(row) for row in rows.split()]


def scattered(rng: Random, rows: int, columns: int, land: float) -> Grid:
    return [rng.choices("10", [land, 1 - land], k=columns) for _ in range(rows)]


def chequered(rows: int, columns: int) -> Grid:
    return [["10"[(r + c) % 2] for c in range(columns)] for r in range(rows)]


def winding(rows: int, columns: int) -> Grid:
    """Every other row is land, and they are joined at the right and the left in turn."""
    joints = {1: columns - 1, 3: 0}
    return [
        ["1" if joints.get(r % 4, c) == c else "0" for c in range(columns)] for r in range(rows)
    ]


def generate(rng: Random, size: float) -> tuple[Grid]:
    land = rng.choice([0.95, 0.3, 0.5, 0.6, 0.6, 0.8, None])
    least = 1 + int(12 * size + 287 * size**8)
    rows, columns = (min(LONGEST_SIDE, least + rng.randint(0, 3)) for _ in range(2))
    return (scattered(rng, rows, columns, land) if land else winding(rows, columns),)
