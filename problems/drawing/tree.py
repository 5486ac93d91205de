"""The tree: a binary tree, from its level-order list with nulls."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments, sequence
from problems.drawing.marks import NAME_HEIGHT, RADIUS, Marks
from problems.drawing.picture import Drawing, Point, UndrawableError, lines, svg
from problems.wording import counted, listed, shown

MOST_NODES = 63
MOST_LEVELS = 12
_STEP = Point(26, 54)


@dataclass(eq=False)
class _Node:
    value: object
    depth: int
    children: dict[str, "_Node"] = field(default_factory=dict)
    is_cut: bool = False

    @property
    def text(self) -> str:
        return shown(self.value, 6)


def draw_tree(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    values = sequence(arguments.drawn, "The tree")
    if not values or values[0] is None:
        raise UndrawableError("The tree is empty.")
    nodes, marks = _read_nodes(values), Marks.of(arguments)
    margin = (RADIUS + 2 + marks.margin) * (1 + 1j)
    places = {
        node: margin + Point(column * _STEP.real, node.depth * _STEP.imag)
        for column, node in enumerate(_in_order(nodes[0]))
    }
    edges = [[places[node], places[child]] for node in nodes for child in node.children.values()]
    parts = [lines(edges, "edge")]
    for node, at in places.items():
        if node.is_cut:
            parts.append(lines([[at, at + (RADIUS + 14) * 1j]], "edge cut"))
        parts.append(marks.node(node.value, node.text, at, name_side=1))
    total = sum(value is not None for value in values)
    is_cut = any(node.is_cut for node in nodes)
    caption = f"The first {len(nodes)} of {counted(total, 'node')}." if is_cut else ""
    told = [
        f"{node.text} has {side} child {child.text}"
        for node in nodes
        for side, child in node.children.items()
    ]
    below = NAME_HEIGHT if marks.named else 14 * is_cut
    size = Point((len(nodes) - 1) * _STEP.real, nodes[-1].depth * _STEP.imag + below) + 2 * margin
    legend = marks.legend("node {}")
    sentences = [f"A binary tree with root {nodes[0].text}", *(text for _, text in legend)]
    description = ". ".join([*sentences, listed(told, "; ")]).strip()
    return Drawing(svg(parts, size, description), caption, legend, round(size.real))


def _read_nodes(values: list[object]) -> list[_Node]:
    """In level order, as many as are drawn."""
    nodes = [_Node(values[0], 0)]
    openings = deque((nodes[0], side) for side in ("left", "right"))
    for value in values[1 : 2 * MOST_NODES + 1]:
        if not openings:
            break
        parent, side = openings.popleft()
        if value is None:
            continue
        if len(nodes) == MOST_NODES or parent.depth + 1 == MOST_LEVELS:
            parent.is_cut = True
            continue
        parent.children[side] = child = _Node(value, parent.depth + 1)
        nodes.append(child)
        openings += [(child, "left"), (child, "right")]
    return nodes


def _in_order(node: _Node | None) -> Iterator[_Node]:
    if node:
        yield from _in_order(node.children.get("left"))
        yield node
        yield from _in_order(node.children.get("right"))
