from collections.abc import Iterator
from math import dist
from random import Random

LONGEST_SIDE = 250
MOST_GENERATED_SQUARES, MOST_SQUARES_OF_THE_LARGEST = 400, 2500

Puzzle = tuple[int, int, list[int], list[int]]


def validate(rows: int, columns: int, knight: list[int], target: list[int]) -> None:
    for name, side in (("rows", rows), ("columns", columns)):
        if not 1 <= side <= LONGEST_SIDE:
            raise ValueError(f"{name} is {side}, but must be from 1 to {LONGEST_SIDE}")
    for name, square in (("knight", knight), ("target", target)):
        if len(square) != 2:
            raise ValueError(f"{name} must hold two numbers, a row and a column, not {len(square)}")
        if not (0 <= square[0] < rows and 0 <= square[1] < columns):
            raise ValueError(
                f"{name} is {square}, but must be on the board: "
                f"a row from 0 to {rows - 1}, and a column from 0 to {columns - 1}"
            )


def generate(rng: Random, size: float) -> Puzzle:
    """The surprises are on narrow boards, at edges and between close squares, so those abound.

    No board is both long and wide. A vast board is still a short input, so diagnosis would take it
    for a small one and run every known mistake on it. The vast boards are named cases instead.
    """
    longest = 3 + round(12 * size + 85 * size**4 + (LONGEST_SIDE - 100) * size**40)
    most = MOST_GENERATED_SQUARES if size <= 0.5 else MOST_SQUARES_OF_THE_LARGEST
    widest = min(longest, most // longest)
    other = rng.choice([2, 3, 4, widest, rng.randint(1, widest), rng.randint(3, widest)])
    sides = rng.sample([longest, other], 2)

    def somewhere() -> list[int]:
        return [rng.choice([0, side - 1, *rng.choices(range(side), k=2)]) for side in sides]

    knight = somewhere()
    target = max(somewhere(), somewhere(), key=lambda square: dist(knight, square))
    if size < 1 and rng.random() < 0.2:
        near = [at + rng.randint(-2, 2) for at in knight]
        target = [min(max(at, 0), side - 1) for at, side in zip(near, sides, strict=True)]
    return sides[0], sides[1], knight, target


def shrink(rows: int, columns: int, knight: list[int], target: list[int]) -> Iterator[Puzzle]:
    """When rows or columns are cut, the squares beyond them must move up."""
    for side, start, goal in _shorter(rows, knight[0], target[0]):
        yield side, columns, [start, knight[1]], [goal, target[1]]
    for side, start, goal in _shorter(columns, knight[1], target[1]):
        yield rows, side, [knight[0], start], [target[0], goal]


def _shorter(side: int, start: int, goal: int) -> Iterator[tuple[int, int, int]]:
    """Cuts lines before, between or after the two squares."""
    low, high = sorted((start, goal))
    for first, room in ((0, low), (low, high - low), (high, side - 1 - high)):
        for cut in sorted({room, room // 2, 4, 2, 1}, reverse=True):
            if 0 < cut <= room:
                yield side - cut, start - cut * (start > first), goal - cut * (goal > first)
