from random import Random

LONGEST_SIDE = 40
START, EXIT, FLOOR, WALL = "@", ">", ".", "#"
KEYS = "abcdef"

Cell = tuple[int, int]


def validate(grid: list[str]) -> None:
    if not 1 <= len(grid) <= LONGEST_SIDE:
        raise ValueError(f"the grid must have 1 to {LONGEST_SIDE} rows, not {len(grid)}")
    width = len(grid[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"a row must have 1 to {LONGEST_SIDE} cells, not {width}")
    for index, row in enumerate(grid):
        if len(row) != width:
            raise ValueError(f"grid[{index}] must be as long as grid[0], which has length {width}")
        if row.strip(START + EXIT + FLOOR + WALL + KEYS + KEYS.upper()):
            raise ValueError(f"grid[{index}] may hold only @ > . #, keys a to f and doors A to F")
    cells = "".join(grid)
    for mark in (START, EXIT):
        if cells.count(mark) != 1:
            raise ValueError(f"there must be exactly one {mark}, not {cells.count(mark)}")
    for key in KEYS:
        if cells.count(key) > 1:
            raise ValueError(f"the key {key} may appear at most once, not {cells.count(key)} times")


def generate(rng: Random, size: float) -> tuple[list[str]]:
    """Scattered doors seldom matter, so this digs a maze and puts each on the way to something."""
    longest = rng.randint(3, 6) if size < 0.1 else 6 + round((LONGEST_SIDE - 6) * size**3)
    height, width = rng.sample([longest, rng.randint(longest // 2, longest)], 2)
    if min(height, width) > len(KEYS) and size > 0.5 and rng.choice([True, False, False, False]):
        return (hall(rng, height, width),)
    start = rng.randrange(height), rng.randrange(width)
    came_from = dig(rng, start, height, width)

    def way_to(cell: Cell) -> list[Cell]:
        way = []
        while (cell := came_from[cell]) != start:
            way.append(cell)
        return way

    marks = {start: START}
    floor = list(came_from)
    wanted = max(rng.choices(floor, k=4), key=lambda cell: len(way_to(cell)))
    marks[wanted] = EXIT
    doors = set()
    for key in rng.sample(KEYS, rng.randint(1, min(len(KEYS), 2 + len(floor) // 8))):
        if places := [cell for cell in way_to(wanted) if cell not in marks]:
            door = rng.choice(places[: 1 + len(places) // 3])
            marks[door] = key.upper()
            doors.add(door)
        free = [cell for cell in rng.sample(floor, min(len(floor), 30)) if cell not in marks]
        if rng.random() < 0.95:
            free = [cell for cell in free if doors.isdisjoint(way_to(cell))]
        if free:
            wanted = free[0]
            marks[wanted] = key
    # More doors, and gaps in the walls, give a choice of routes.
    for _ in range(round(height * width * rng.choice([0, 0.03, 0.1]))):
        cell = rng.randrange(height), rng.randrange(width)
        if cell not in came_from:
            marks.setdefault(cell, rng.choice(KEYS.upper() + FLOOR * 2))
    cells = dict.fromkeys(floor, FLOOR) | marks
    return (["".join(cells.get((r, c), WALL) for c in range(width)) for r in range(height)],)


def hall(rng: Random, height: int, width: int) -> list[str]:
    """Keys that can be fetched in any order, and doors to the exit."""
    cells = [[FLOOR] * width for _ in range(height - 2)]
    places = rng.sample(range((height - 2) * width), len(KEYS) + 1)
    for place, mark in zip(places, START + KEYS, strict=True):
        cells[place // width][place % width] = mark
    passage = (KEYS.upper() + EXIT).ljust(width, WALL)
    return [*map("".join, cells), FLOOR.ljust(width, WALL), passage]


def dig(rng: Random, start: Cell, height: int, width: int) -> dict[Cell, Cell]:
    """A maze with no loops: each cell of its floor, with the next one on the way to the start."""

    def around(row: int, column: int) -> list[Cell]:
        cells = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return [(r, c) for r, c in cells if 0 <= r < height and 0 <= c < width]

    came_from, dug, waiting = {}, {start}, around(*start)
    reach = rng.choice([3, 8, height * width])
    while waiting:
        cell = waiting.pop(-rng.randint(1, min(reach, len(waiting))))
        beside = [other for other in around(*cell) if other in dug]
        if cell not in dug and len(beside) == 1:
            came_from[cell] = beside[0]
            dug.add(cell)
            waiting += [other for other in around(*cell) if other not in dug]
    return came_from
