from random import Random

LONGEST_SIDE = 400


def validate(forest: list[str]) -> None:
    if not 1 <= len(forest) <= LONGEST_SIDE:
        raise ValueError(f"the forest must have 1 to {LONGEST_SIDE} rows, not {len(forest)}")
    width = len(forest[0])
    if not 1 <= width <= LONGEST_SIDE:
        raise ValueError(f"a row must have 1 to {LONGEST_SIDE} characters, not {width}")
    for y, line in enumerate(forest):
        if len(line) != width:
            raise ValueError(
                f"all rows must have the same length: forest[0] has length {width}, "
                f"but forest[{y}] has length {len(line)}"
            )
        if others := line.strip("FT."):
            raise ValueError(f"forest[{y}] holds {others[0]!r}, but a cell must be F, T or .")


def generate(rng: Random, size: float) -> tuple[list[str]]:
    """A random forest nearly always has a safe tree, so most forests have those felled."""
    longest = 2 + round(14 * size + 234 * size**10 + (LONGEST_SIDE - 250) * size**100)
    sides = [longest, longest if size == 1 else rng.randint(longest // 2, longest)]
    height, width = rng.sample(sides, 2)
    share = rng.choice([0.6, 0.65, 0.7, 0.8, 0.95])
    if size < 0.2 and rng.random() < 0.1:
        share = 0
    cells = [["T" if rng.random() < share else "." for _ in range(width)] for _ in range(height)]
    count = rng.choice([1, 2, 2, 3, 4, longest]) if share else 0
    fires = [(rng.randrange(height), rng.randrange(width)) for _ in range(count)]
    for y, x in fires:
        cells[y][x] = "F"
    if rng.random() < 0.8:
        cells = _without_safe_trees(cells, fires)
    if size > 0.5 and rng.choice([True, False, False, False]):
        return (winding(height, width),)
    return (["".join(line) for line in cells],)


def winding(height: int, width: int) -> list[str]:
    """One line of trees, which burns for about half as many minutes as there are cells."""
    trees, gap = "T" * width, "." * (width - 1)
    return ["F" + trees[1:], *[gap + "T", trees, "T" + gap, trees] * height][:height]


def _without_safe_trees(cells: list[list[str]], fires: list[tuple[int, int]]) -> list[list[str]]:
    kept = [["."] * len(line) for line in cells]
    waiting = list(fires)
    while waiting:
        y, x = waiting.pop()
        if 0 <= y < len(cells) and 0 <= x < len(cells[0]) and kept[y][x] != cells[y][x]:
            kept[y][x] = cells[y][x]
            waiting += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
    return kept
