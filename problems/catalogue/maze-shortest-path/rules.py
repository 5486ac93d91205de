from math import dist
from random import Random

LONGEST_SIDE = 100

Cell = tuple[int, int]


def validate(maze: list[str]) -> None:
    if not 1 <= len(maze) <= LONGEST_SIDE:
        raise ValueError(f"the maze must have 1 to {LONGEST_SIDE} rows, not {len(maze)}")
    width = len(maze[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"a row must have 1 to {LONGEST_SIDE} characters, not {width}")
    for y, line in enumerate(maze):
        if len(line) != width:
            raise ValueError(
                f"all rows must have the same length: maze[0] has length {width}, "
                f"but maze[{y}] has length {len(line)}"
            )
        if others := line.strip("SE.#"):
            raise ValueError(f"maze[{y}] holds {others[0]!r}, but a cell must be S, E, . or #")
    for mark in "SE":
        if (count := "".join(maze).count(mark)) != 1:
            raise ValueError(f"there must be exactly one {mark}, not {count}")


def generate(rng: Random, size: float) -> tuple[list[str]]:
    """Scattered walls seldom force a detour, so half of the mazes are dug as corridors."""
    longest = 3 + round(12 * size + (LONGEST_SIDE - 15) * size**5)
    sides = [longest, longest if size == 1 else rng.randint(longest // 2, longest)]
    height, width = rng.sample(sides, 2)
    cells = [(y, x) for y in range(height) for x in range(width)]
    if rng.random() < 0.5:
        ground, share = _dig(rng, height, width), rng.choice([0, 0.05, 0.15])
    else:
        ground, share = set(), rng.choice([0.6, 0.7, 0.8])
    ground.update(cell for cell in cells if rng.random() < share)
    marks = dict.fromkeys(sorted(ground), ".")
    pairs = [rng.sample(list(marks) if len(marks) > 3 else cells, 2) for _ in range(3)]
    start, end = max(pairs, key=lambda pair: dist(*pair))
    marks[start], marks[end] = "S", "E"
    return (["".join(marks.get((y, x), "#") for x in range(width)) for y in range(height)],)


def _dig(rng: Random, height: int, width: int) -> set[Cell]:
    """Corridors that join all cells of even row and column, each pair by just one route."""
    ground, trail = {(0, 0)}, [(0, 0)]
    while trail:
        y, x = trail[-1]
        near = [(y - 2, x), (y + 2, x), (y, x - 2), (y, x + 2)]
        new = [at for at in near if 0 <= at[0] < height and 0 <= at[1] < width and at not in ground]
        if new:
            next_y, next_x = rng.choice(new)
            ground.update([(next_y, next_x), ((y + next_y) // 2, (x + next_x) // 2)])
            trail.append((next_y, next_x))
        else:
            trail.pop()
    return ground
