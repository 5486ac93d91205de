"""The matrix: rows of values, and beside them what a function that changes them must leave."""

from dataclasses import dataclass

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments, sequence
from problems.drawing.picture import Drawing, Point, UndrawableError, arrowhead, box, label, svg
from problems.wording import counted, shown

MOST_LINES = 12
_LONGEST_CELL = 11
_HEIGHT = 34
_TITLE_HEIGHT = 22
_GAP = 36
# Two that would be wider together go one above the other, to fit a phone.
_WIDEST_PAIR = 400


@dataclass(frozen=True)
class _Matrix:
    """`rows` are the part that is drawn. `height` and `width` are those of the whole."""

    rows: list[list[str]]
    height: int
    width: int

    @property
    def cell(self) -> Point:
        longest = max(len(text) for row in self.rows for text in row)
        return Point(max(_HEIGHT, 10 + 8.5 * longest), _HEIGHT)

    @property
    def size(self) -> Point:
        return Point(max(map(len, self.rows)) * self.cell.real, len(self.rows) * _HEIGHT)

    @property
    def summary(self) -> str:
        return f"{counted(self.height, 'row')} and {counted(self.width, 'column')}"

    @property
    def told(self) -> str:
        return "; ".join(map(" ".join, self.rows))


def draw_matrix(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    before = _read(arguments.drawn)
    if before is None:
        raise UndrawableError("The matrix is empty.")
    description = f"A matrix of {before.summary}: {before.told}."
    is_changed = arguments.relations.is_changed and arguments.answer is not None
    if is_changed and (after := _read(arguments.answer)):
        parts, size = _pair(before, after)
        description += f" After the call: {after.told}."
    else:
        parts, size = _cells(before, 0j, "look-plain"), before.size
    is_cut = max(before.height, before.width) > MOST_LINES
    caption = f"The top left corner of {before.summary}." if is_cut else ""
    return Drawing(svg(parts, size, description), caption, width=round(size.real))


def _read(value: object) -> _Matrix | None:
    """A flat list is one row. None if it has nothing to draw."""
    rows = sequence(value, "The matrix")
    if not all(isinstance(row, list) for row in rows):
        rows = [rows]
    texts = [[shown(x, _LONGEST_CELL) for x in row[:MOST_LINES]] for row in rows[:MOST_LINES]]
    return _Matrix(texts, len(rows), max(map(len, rows))) if any(texts) else None


def _pair(before: _Matrix, after: _Matrix) -> tuple[list[str], Point]:
    width = max(before.size.real, after.size.real, 48)
    first = Point(0, _TITLE_HEIGHT)
    if 2 * width + _GAP <= _WIDEST_PAIR:
        second = first + width + _GAP
        arrow = arrowhead(second + Point(-12, before.size.imag / 2), 1, 12, "edge-fill")
    else:
        second, arrow = first + (before.size.imag + _TITLE_HEIGHT + 8) * 1j, ""
    parts = [arrow, *_cells(before, first, "look-plain"), *_cells(after, second, "look-green")]
    for title, corner in (("Before", first), ("After", second)):
        parts.append(label(title, corner + Point(1, -_TITLE_HEIGHT / 2), "ruler title", 12))
    bottom = max((first + before.size).imag, (second + after.size).imag)
    return parts, Point(second.real + width, bottom)


def _cells(matrix: _Matrix, corner: Point, look: str) -> list[str]:
    parts, cell = [], matrix.cell
    for row, texts in enumerate(matrix.rows):
        for column, text in enumerate(texts):
            centre = corner + Point((column + 0.5) * cell.real, (row + 0.5) * cell.imag)
            parts += [
                box(centre, cell - (2 + 2j), f"tile {look}", 5),
                label(text, centre, "value", 14),
            ]
    return parts
