"""The grid: rows of numbers, characters or strings, or an empty board of a given size."""

from collections.abc import Iterator
from typing import Any

from problems.definition.drawing_settings import CellLook, DrawingSettings, Place
from problems.drawing.arguments import Arguments, sequence, whole
from problems.drawing.picture import Drawing, Point, UndrawableError, box, label, svg
from problems.wording import counted, listed, shown

MOST_LINES = 30
_SIDE = 36
_MARGIN = 20
_LONGEST_CELL = 6
_COLOURS = ("plain", "blue", "amber", "green", "purple", "red")


def draw_grid(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    rows, height, width = _read_rows(settings, arguments)
    if not height or not width:
        raise UndrawableError("The grid is empty.")
    cells = {
        (row, column): shown(cell, _LONGEST_CELL)
        for row, values in enumerate(rows)
        for column, cell in enumerate(values)
    }
    looks = _looks(settings, set(cells.values()))
    parts = list(_rulers(min(height, MOST_LINES), min(width, MOST_LINES)))
    for (row, column), text in cells.items():
        look = f"look-{looks[text]}" if text else "odd" if (row + column) % 2 else "even"
        centre = _centre(row, column)
        parts.append(box(centre, Point(_SIDE - 2, _SIDE - 2), f"tile {look}", 5))
        parts.append(label(text, centre, f"value {look}", min(14, 50 / max(1, len(text)))))
    legend = [(f"look-{each.look}", each.means) for each in settings.cells.values() if each.means]
    for name, place in (("start", settings.start), ("goal", settings.goal)):
        if place:
            row, column = _cell(place, arguments, height, width)
            legend.append((name, f"{name.title()} ({row}, {column})"))
            if (row, column) in cells:
                side = _SIDE - (3 if name == "start" else 7)
                parts.append(box(_centre(row, column), Point(side, side), f"ring {name}", 8))
    summary = f"{counted(height, 'row')} and {counted(width, 'column')}"
    is_cut = max(height, width) > MOST_LINES
    caption = f"The top left corner of {summary}." if is_cut else ""
    told = [" ".join(cells[row, at] for at in range(len(each))) for row, each in enumerate(rows)]
    description = f"A grid of {summary}. {listed([row for row in told if row.strip()], '; ')}"
    size = _centre(min(height, MOST_LINES), min(width, MOST_LINES)) - Point(_SIDE, _SIDE) / 2
    scale = 1 if size.real < 400 else 0.72
    picture = svg(parts, size, description.strip(), scale)
    return Drawing(picture, caption, tuple(dict.fromkeys(legend)), round(size.real * scale))


def _read_rows(settings: DrawingSettings, arguments: Arguments) -> tuple[list[Any], int, int]:
    """The part that is drawn, and the height and width of the whole."""
    if settings.rows is not None:
        height = max(0, arguments.number(settings.rows))
        width = height if settings.columns is None else max(0, arguments.number(settings.columns))
        return [[""] * min(width, MOST_LINES)] * min(height, MOST_LINES), height, width
    drawn = arguments.drawn
    rows = [drawn] if isinstance(drawn, str) else sequence(drawn, "The grid")
    if not all(isinstance(row, list | str) for row in rows):
        rows = [rows]
    width = max(map(len, rows), default=0)
    return [row[:MOST_LINES] for row in rows[:MOST_LINES]], len(rows), width


def _looks(settings: DrawingSettings, values: set[str]) -> dict[str, str]:
    """With no looks given, a few different values get a colour each."""
    if settings.cells:
        return {value: _look_of(value, settings.cells) for value in values}
    if values <= set("012345"):  # So that a value keeps its colour from one input to the next.
        return {value: _COLOURS[int(value)] for value in values}
    if len(values) <= len(_COLOURS):
        return dict(zip(sorted(values), _COLOURS, strict=False))
    return dict.fromkeys(values, "plain")


def _look_of(value: str, cells: dict[str, CellLook]) -> str:
    if value in cells:
        return cells[value].look
    for key, each in cells.items():
        if len(key) == 3 and key[1] == "-" and len(value) == 1 and key[0] <= value <= key[2]:
            return each.look
    return "plain"


def _cell(place: Place, arguments: Arguments, height: int, width: int) -> tuple[int, int]:
    """A negative number in the options counts from the far end."""
    values = [arguments.value(each) for each in place]
    pair = sequence(values[0], str(place[0])) if len(place) == 1 else values
    if len(pair) != 2:
        raise UndrawableError("A cell is a row and a column.")
    row, column = (whole(each, "A row or column") for each in pair)
    if all(isinstance(each, int) for each in place):
        return row + height * (row < 0), column + width * (column < 0)
    return row, column


def _centre(row: int, column: int) -> Point:
    return Point(_MARGIN + (column + 0.5) * _SIDE, _MARGIN + (row + 0.5) * _SIDE)


def _rulers(height: int, width: int) -> Iterator[str]:
    for row in range(height):
        yield label(str(row), Point(_MARGIN / 2 - 1, _centre(row, 0).imag), "ruler", 11)
    for column in range(width):
        yield label(str(column), Point(_centre(0, column).real, _MARGIN / 2), "ruler", 11)
