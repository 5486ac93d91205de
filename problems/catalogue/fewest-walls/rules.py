from itertools import pairwise
from random import Random

LONGEST_SIDE = 250
OPEN, WALL = ".", "#"


def validate(grid: list[str]) -> None:
    if not 1 <= len(grid) <= LONGEST_SIDE:
        raise ValueError(f"the grid must have 1 to {LONGEST_SIDE} rows, not {len(grid)}")
    width = len(grid[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"a row must have 1 to {LONGEST_SIDE} cells, not {width}")
    for index, row in enumerate(grid):
        if len(row) != width:
            raise ValueError(f"grid[{index}] must be as long as grid[0], which has length {width}")
        if row.strip(OPEN + WALL):
            raise ValueError(f"grid[{index}] may hold only {OPEN} and {WALL}")


def generate(rng: Random, size: float) -> tuple[list[str]]:
    """Among scattered walls a best route seldom turns back, so most grids get a winding tunnel."""
    longest = 5 + round(95 * size**3 + (LONGEST_SIDE - 100) * size**40)
    sides = [longest if size else rng.randint(1, longest), rng.randint(longest // 3, longest)]
    height, width = rng.sample(sides, 2)
    density = rng.choice([0.35, 0.5, 0.65, 0.8, 0.95])
    if size > 0.5 and density > 0.9:
        return (winding(height, width),)
    cells = [rng.choices([WALL, OPEN], [density, 1 - density], k=width) for _ in range(height)]
    if rng.random() < 0.7:
        rubble = rng.choice([0, 0.03, 0.1])
        for row, column in tunnel(rng, height, width):
            cells[row][column] = WALL if rng.random() < rubble else OPEN
    return (["".join(row) for row in cells],)


def winding(height: int, width: int) -> list[str]:
    """A free route that runs down and up, against any sweep over the rows."""
    return [(row * width)[:width] for row in (".#..", *[".#"] * (height - 2), "...#")]


def tunnel(rng: Random, height: int, width: int) -> list[tuple[int, int]]:
    """The route of a depth-first search between the corners, two cells at a stride."""
    rooms, seen = [(0, 0)], {(0, 0)}
    while rooms[-1][0] < height - 2 or rooms[-1][1] < width - 2:
        row, column = rooms[-1]
        around = [(row - 2, column), (row + 2, column), (row, column - 2), (row, column + 2)]
        free = [(r, c) for r, c in around if 0 <= r < height and 0 <= c < width]
        if new := [room for room in free if room not in seen]:
            rooms.append(rng.choice(new))
            seen.add(rooms[-1])
        else:
            rooms.pop()
    return rooms + [((r + s) // 2, (c + d) // 2) for (r, c), (s, d) in pairwise(rooms)]
