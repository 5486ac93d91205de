"""What all pictures of a board share: the order of the squares, the snakes and the ladders."""

import math

from problems.drawing.picture import Point, along, circle, element, label, lines


def zig_zag(index: int, columns: int) -> tuple[int, int]:
    """The row, counted from the bottom, and the column. Every other row runs to the left."""
    row, column = divmod(index, columns)
    return row, columns - 1 - column if row % 2 else column


def jump_label(start: int, end: int, at: Point, size: float) -> str:
    arrow, look = ("↑", "up") if end > start else ("↓", "down")
    return label(f"{arrow}{end}", at, f"jump {look}", size)


def ladder(start: Point, end: Point, bend: float) -> str:
    rungs = max(3, round(math.hypot(abs(end - start), 2 * bend) / 10))
    spine = [along(start, end, bend, step / rungs) for step in range(rungs + 1)]
    rails = [[point + heading * side for point, heading in spine] for side in (5j, -5j)]
    across = list(zip(*rails, strict=True))[1:-1]
    if not bend:
        rails = [[rail[0], rail[-1]] for rail in rails]
    return element("g", "ladder", lines(across, "rungs") + lines(rails, "rails"))


def snake(start: Point, end: Point, bend: float) -> str:
    """Its head is on the square that it takes a player from."""
    length = math.hypot(abs(end - start), 2 * bend)
    waves = max(1, round(length / 62))
    steps = min(16 * waves, 120)
    spine = []
    for step in range(steps + 1):
        share = step / steps
        point, heading = along(start, end, bend, share)
        sway = math.sin(share * waves * math.tau) * min(7, length / 12)
        spine.append(point + heading * 1j * sway)
    left, right = [], []
    for step, point in enumerate(spine):
        heading = spine[min(step + 1, steps)] - spine[max(step - 1, 0)]
        half_width = heading / (abs(heading) or 1) * 1j * (4.2 * (1 - (step / steps) ** 2) + 0.4)
        left.append(point + half_width)
        right.append(point - half_width)
    facing = (spine[0] - spine[1]) / (abs(spine[0] - spine[1]) or 1)
    fork = start + facing * 10
    parts = [
        lines(
            [[start, fork], [fork + facing * (3 + 2j), fork, fork + facing * (3 - 2j)]], "tongue"
        ),
        lines([left + right[::-1]], "body"),
        lines([spine[2 : -steps // 5]], "markings"),
        circle(start, 6.5, "body"),
        *(circle(start + facing * (2 + side), 1.4, "eye") for side in (2.8j, -2.8j)),
    ]
    return element("g", "snake", "".join(parts))
