"""The board and the track: numbered squares that zig-zag upward, their jumps, and a best route."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing import pieces
from problems.drawing.arguments import Arguments, sequence, whole
from problems.drawing.picture import (
    Drawing,
    Point,
    UndrawableError,
    arrowhead,
    box,
    circle,
    element,
    label,
    lines,
    svg,
    unit,
)
from problems.snakes.board import USUAL_FACES, Board, Roll
from problems.wording import counted, listed

MOST_SQUARES = 625
_NO_JUMP = -1
_SIDE = 60
# Above a track, for the width of the pieces that arch over its top row.
_HEADROOM = 14
# More pieces than this hide the squares, so the rest are only written on theirs.
_MOST_PIECES = 24
# So few are easy to follow by eye, and writing would only cover them.
_MOST_UNWRITTEN = 4
_MOST_ROLLS_TOLD = 12


@dataclass(frozen=True)
class _Layout:
    board: Board
    columns: int
    # Between a track's rows, where its jumps arch.
    gap: int

    @property
    def rows(self) -> int:
        return math.ceil(len(self.board.squares) / self.columns)

    @property
    def size(self) -> Point:
        headroom = _HEADROOM if self.gap else 0
        return Point(self.columns * _SIDE, self.rows * (_SIDE + self.gap) + headroom)

    def centre(self, square: int) -> Point:
        row, column = pieces.zig_zag(square - self.board.first, self.columns)
        return Point((column + 0.5) * _SIDE, self.size.imag - row * (_SIDE + self.gap) - _SIDE / 2)


def draw_board(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    rows = [sequence(row, "A row") for row in sequence(arguments.drawn, "The board")]
    if not rows or any(len(row) != len(rows[0]) for row in rows):
        raise UndrawableError("A board needs rows that are all of one length.")
    upward = (row[::-1] if height % 2 else row for height, row in enumerate(reversed(rows)))
    cells = [cell for row in upward for cell in row]
    board = _board(1, len(cells), _jumps(cells, 1))
    return _draw(_Layout(board, len(rows[0]), 0), settings, arguments.number(settings.faces))


def draw_track(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    cells, first = sequence(arguments.drawn, "The track"), settings.first
    if settings.last is None:
        last, jumps = first + len(cells) - 1, _jumps(cells, first)
    else:
        last, pairs = arguments.number(settings.last), [sequence(each, "A jump") for each in cells]
        if any(len(pair) != 2 for pair in pairs):
            raise UndrawableError("A jump is a pair of squares.")
        jumps = {whole(start, "A square"): whole(end, "A square") for start, end in pairs}
    board = _board(first, last, jumps)
    squares = len(board.squares)
    columns = squares if squares <= 12 else 6 if squares <= 36 else 10 if squares <= 150 else 20
    layout = _Layout(board, columns, 30 if squares <= 12 else 18)
    return _draw(layout, settings, arguments.number(settings.faces))


def draw_bare_board(board: Board, columns: int) -> Drawing:
    """With no route. The squares are its first tiles, in order."""
    return _draw(
        _Layout(board, columns, 0), DrawingSettings(name="board", route=False), USUAL_FACES
    )


def _jumps(cells: list[object], first: int) -> dict[int, int]:
    numbered = enumerate(cells, first)
    return {square: whole(cell, "A cell") for square, cell in numbered if cell != _NO_JUMP}


def _board(first: int, last: int, jumps: dict[int, int]) -> Board:
    """Looser than a typed board: a problem may let its first and last squares jump."""
    if not 1 <= last - first + 1 <= MOST_SQUARES:
        raise UndrawableError(f"A drawing has 1 to {MOST_SQUARES} squares.")
    board = Board(last, jumps, first)
    for start, end in board.jumps.items():
        if start not in board.squares or end not in board.squares:
            raise UndrawableError(
                f"The jump from {start} to {end} leaves squares {first} to {last}."
            )
    return board


def _draw(layout: _Layout, settings: DrawingSettings, faces: int) -> Drawing:
    board = layout.board
    arrivals = board.search(faces)
    route = board.route(arrivals) if settings.route else []
    is_lost = settings.route and board.last not in arrivals
    taken = [roll.landing for roll in route if roll.landing != roll.end]
    drawn = list(board.jumps) if len(board.jumps) <= _MOST_PIECES else taken[:_MOST_PIECES]
    # Small squares need large writing.
    writing = 13 if layout.columns <= 8 else 16 if layout.columns <= 12 else 19
    stops = {board.first, *(roll.end for roll in route)} if route else set()
    reached = set(arrivals) if is_lost else set()
    parts = [
        *(_square(layout, each, each in stops, each in reached) for each in board.squares),
        *(_piece(layout, each, is_faint=bool(route) and each not in taken) for each in drawn),
        *(_roll(layout, roll) for roll in route),
        *(text for each in board.squares for text in _writing(layout, each, writing)),
        *(_badge(layout, roll, count, writing) for count, roll in enumerate(route, 1)),
    ]
    caption = _caption(board, route) if route else ""
    legend = [("route", "Rolls made so far")] if route else []
    if is_lost:
        caption = f"No route reaches square {board.last}."
        legend = [("look-amber", "A roll can end here")]
    if len(drawn) < len(board.jumps):
        caption += " Each jump is written on its square; there are too many to draw them all."
    width = max(520 if layout.gap else 380, 30 * layout.columns)
    scale = min(1.15, width / layout.size.real)
    picture = svg(parts, layout.size, _describe(board, settings.name), scale)
    return Drawing(picture, caption.strip(), tuple(legend), round(layout.size.real * scale))


def _square(layout: _Layout, square: int, is_stop: bool, is_reached: bool) -> str:
    look = "stop" if is_stop else "look-amber" if is_reached else "odd" if square % 2 else "even"
    centre = layout.centre(square)
    tile = box(centre, Point(_SIDE - 2, _SIDE - 2), f"tile {look}", 6)
    rise = layout.centre(square + 1) - centre
    if layout.gap and square < layout.board.last and rise.imag:
        return lines([[centre + rise * 0.36, centre + rise * 0.64]], "bridge") + tile
    return tile


def _piece(layout: _Layout, square: int, is_faint: bool) -> str:
    target = layout.board.jumps[square]
    start, end = layout.centre(square), layout.centre(target)
    bend = 0.0
    if start.imag == end.imag:
        # Clear of the row's rolls and numbers: over a track, and low along a board's row.
        side = -1 if layout.gap else 1
        height = min(10 + layout.gap * 1.2, 5 + abs(end - start) / (5 if layout.gap else 16))
        bend = math.copysign(height, (start - end).real * side)
        start, end = start + 11j * side, end + 11j * side
    inset = unit(end - start) * 5
    piece = (pieces.ladder if target > square else pieces.snake)(start + inset, end - inset, bend)
    return element("g", "faint", piece) if is_faint else piece


def _roll(layout: _Layout, roll: Roll) -> str:
    points = [layout.centre(square) for square in range(roll.start, roll.landing + 1)]
    heading = unit(points[-1] - points[-2])
    tip = points[-1] - heading * 11
    return "".join(
        [
            lines([[*points[:-1], tip - heading * 6]], "route"),
            circle(points[0], 4, "route-fill"),
            arrowhead(tip, heading, 11, "route-fill"),
        ]
    )


def _writing(layout: _Layout, square: int, size: int) -> Iterator[str]:
    centre = layout.centre(square)
    yield label(str(square), centre + Point(-25, size / 2 - 26), "numeral", size)
    jumps = layout.board.jumps
    if len(jumps) > _MOST_UNWRITTEN and (end := jumps.get(square)) is not None:
        yield pieces.jump_label(square, end, centre + Point(26, 26 - size / 2), size - 1)


def _badge(layout: _Layout, roll: Roll, count: int, writing: int) -> str:
    radius = writing * 0.62
    corner = Point(27 - radius, radius - 27)
    # A number of three digits leaves no room beside it.
    at = layout.centre(roll.end) + (corner if roll.end < 100 else -corner)
    size = writing * (0.85 if count < 10 else 0.7 if count < 100 else 0.52)
    return circle(at, radius, "badge-fill") + label(str(count), at, "count", size)


def _caption(board: Board, route: list[Roll]) -> str:
    steps = [roll.written("\N{NO-BREAK SPACE}") for roll in route]
    if len(steps) > _MOST_ROLLS_TOLD:
        steps = [*steps[: _MOST_ROLLS_TOLD - 3], " …", *steps[-2:]]
    return f"A best route takes {counted(len(route), 'roll')}: {board.first}{''.join(steps)}."


def _describe(board: Board, name: str) -> str:
    ladders = [f"{start} to {end}" for start, end in board.jumps.items() if end > start]
    snakes = [f"{start} to {end}" for start, end in board.jumps.items() if end < start]
    return (
        f"A {name} of squares {board.first} to {board.last}. "
        f"Ladders: {listed(ladders) or 'none'}. Snakes: {listed(snakes) or 'none'}."
    )
