"""The list: linked nodes in a row, with the link that closes a cycle, or with random links."""

import itertools
import math

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments, sequence, whole
from problems.drawing.marks import NAME_HEIGHT, RADIUS, Marks
from problems.drawing.picture import Drawing, Point, UndrawableError, arrowhead, label, lines, svg
from problems.wording import counted, listed, shown

MOST_NODES = 24
# Of a longer list, so many are drawn at each end.
_ENDS = 3
_STEP = 58
_RULER_HEIGHT = 18


def draw_list(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    values, links = _read_nodes(arguments)
    marks, is_random = Marks.of(arguments), arguments.kind == "RandomListNode"
    drawn = _positions_drawn(len(values), [*marks.keys, *links.values()])
    columns = {position: column for column, position in enumerate(drawn)}
    arcs = [_arc(columns[source], columns[target], is_random) for source, target in links.items()]
    heights = [point.imag for arc in arcs for point in arc]
    above = max([RADIUS + marks.margin + NAME_HEIGHT * bool(marks.named), *(-y for y in heights)])
    first = Point(RADIUS + 2 + marks.margin, _RULER_HEIGHT + above + 2)

    parts = []
    for column, (position, following) in enumerate(itertools.pairwise(drawn)):
        start = first + column * _STEP + RADIUS
        edge = [start, start + _STEP - 2 * RADIUS]
        parts.append(_arrow(edge, "edge", is_dashed=following > position + 1))
    parts += [_arrow([first + at for at in arc], "route", is_dashed=is_random) for arc in arcs]
    for position, column in columns.items():
        at = first + column * _STEP
        parts.append(label(str(position), Point(at.real, _RULER_HEIGHT / 2), "ruler", 11))
        parts.append(marks.node(position, shown(values[position], 6), at, name_side=-1))

    below = max([RADIUS + marks.margin, *heights]) + 3
    size = Point(2 * first.real + (len(drawn) - 1) * _STEP, first.imag + below)
    legend = marks.legend("at position {}")
    caption = _caption(arguments, len(values), len(drawn), links)
    told = [
        f"A linked list of {counted(len(values), 'node')}: {listed([*map(str, values)])}.",
        _describe_random(links) if is_random else caption,
        *(f"{text}." for _, text in legend),
    ]
    picture = svg(parts, size, " ".join(filter(None, told)))
    return Drawing(picture, caption, legend, round(size.real))


def _read_nodes(arguments: Arguments) -> tuple[list[int], dict[int, int]]:
    """The values, and each link that is not to the next node, from position to position."""
    items = sequence(arguments.drawn, "The list")
    if not items:
        raise UndrawableError("The list is empty.")
    if arguments.kind == "RandomListNode":
        if len(items) > MOST_NODES:
            raise UndrawableError(f"A drawing of random links has at most {MOST_NODES} nodes.")
        links = {position: to for position, (_, to) in enumerate(items) if to is not None}
        return [value for value, _ in items], links
    back = arguments.number(arguments.relations.cycle or -1)
    return [whole(each, "A node") for each in items], {len(items) - 1: back} if back >= 0 else {}


def _positions_drawn(count: int, wanted: list[object]) -> list[int]:
    return [
        position
        for position in range(count)
        if count <= MOST_NODES or not _ENDS <= position < count - _ENDS or position in wanted
    ]


def _arc(source: int, target: int, is_random: bool) -> list[Point]:
    """Half an ellipse, measured from the first node: above the row if it leads on, else below."""
    side = -1 if target > source else 1
    # Arrows leave and arrive at different points of a rim, so that they can be told apart.
    start = Point(source * _STEP + 9, side * (RADIUS - 2))
    end = Point(target * _STEP - 6, side * (RADIUS - 1))
    depth = 20 + (10 if is_random else 4) * math.sqrt(abs(target - source))
    turns = (math.pi * step / 32 for step in range(33))
    return [
        start + (end - start) * (1 - math.cos(turn)) / 2 + side * depth * math.sin(turn) * 1j
        for turn in turns
    ]


def _arrow(points: list[Point], look: str, is_dashed: bool) -> str:
    tip = points[-1]
    shaft = [point for point in points if abs(point - tip) > 7] or points[:1]
    heading = (tip - shaft[-1]) / abs(tip - shaft[-1])
    line = lines([[*shaft, tip - heading * 6]], f"{look} link{' cut' * is_dashed}")
    return line + arrowhead(tip, heading, 9, f"{look}-fill")


def _caption(arguments: Arguments, count: int, drawn: int, links: dict[int, int]) -> str:
    if arguments.kind == "RandomListNode":
        return "Dashed arrows are random links." if links else "Every random link is null."
    sentences = [f"The last node links back to position {to}." for to in links.values()]
    if arguments.relations.cycle and not links:
        sentences.append("The last node links to nothing.")
    if drawn < count:
        sentences.append(f"Dashed arrows pass over {counted(count - drawn, 'node')}.")
    return " ".join(sentences)


def _describe_random(links: dict[int, int]) -> str:
    told = listed([f"{source} to {target}" for source, target in links.items()])
    return f"Random links, by position: {told or 'none'}."
