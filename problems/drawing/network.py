"""A graph's nodes and edges, read from any of the forms that problems give them in."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments, sequence
from problems.drawing.picture import UndrawableError

MOST_NODES = 36
MOST_EDGES = 120

Node = int | str


@dataclass(frozen=True)
class Edge:
    source: Node
    target: Node
    weight: float | None = None

    @property
    def cost(self) -> float:
        return 1 if self.weight is None else self.weight


@dataclass(frozen=True)
class Network:
    nodes: list[Node]
    edges: list[Edge]
    is_directed: bool
    start: Node | None
    goal: Node | None


def read_network(settings: DrawingSettings, arguments: Arguments) -> Network:
    items = sequence(arguments.drawn, "The graph")
    if arguments.kind == "GraphNode":
        settings = _for_graph_nodes(settings, items)
    start, goal = (
        _node(arguments.value(place[0])) if place else None
        for place in (settings.start, settings.goal)
    )
    count = len(items) if settings.form in ("adjacency", "matrix") else 0
    if settings.nodes is not None:
        count = max(0, arguments.number(settings.nodes))
    _check_size(count, len(items))
    nodes: list[Node] = list(range(settings.first, settings.first + count))
    if settings.form == "words":
        nodes = list(dict.fromkeys(str(word) for word in [start, *items] if word is not None))
        edges = [Edge(*pair) for pair in itertools.combinations(nodes, 2) if _are_close(*pair)]
    else:
        edges = list(itertools.islice(_edges(settings, items), 2 * MOST_EDGES + 1))
    if settings.backward:
        edges = [Edge(edge.target, edge.source, edge.weight) for edge in edges]
    # Only a list of both ends' neighbours may be twice as long, and there each edge comes twice.
    _check_size(0, (len(edges) + 1) // 2)
    if settings.form in ("adjacency", "matrix") and not settings.directed:
        edges = list({(frozenset((e.source, e.target)), e.weight): e for e in edges}.values())
    ends = [end for edge in edges for end in (edge.source, edge.target)]
    if settings.goal == (-1,):
        goal = nodes[-1] if nodes else None
    nodes = [node for node in dict.fromkeys([*nodes, *ends, start, goal]) if node is not None]
    _check_size(len(nodes), len(edges))
    if not nodes:
        raise UndrawableError("The graph is empty.")
    return Network(nodes, edges, settings.directed, start, goal)


def _for_graph_nodes(settings: DrawingSettings, rows: list[list[int]]) -> DrawingSettings:
    """Their type says how they are listed. A link that goes one way only needs an arrow."""
    links = {(node, other) for node, row in enumerate(rows, 1) for other in row}
    is_directed = settings.directed or any(link[::-1] not in links for link in links)
    return settings.model_copy(update={"form": "adjacency", "first": 1, "directed": is_directed})


def _edges(settings: DrawingSettings, items: list[object]) -> Iterator[Edge]:
    for node, item in enumerate(items, settings.first):
        row = sequence(item, "An item of the graph")
        if settings.form == "edges":
            yield _edge(row)
        elif settings.form == "adjacency":
            yield from (_edge([node, *(to if isinstance(to, list) else [to])]) for to in row)
        else:
            for other, cell in enumerate(row, settings.first):
                if cell and other != node:
                    yield _edge([node, other] if cell == 1 else [node, other, cell])


def _edge(row: list[object]) -> Edge:
    match row:
        case [source, target]:
            return Edge(_node(source), _node(target))
        case [source, target, int() | float() as weight]:
            return Edge(_node(source), _node(target), weight)
    raise UndrawableError("An edge is two nodes, and perhaps a weight.")


def _node(value: object) -> Node:
    if not isinstance(value, int | str):
        raise UndrawableError("A node is a whole number or a string.")
    return value


def _are_close(one: Node, other: Node) -> bool:
    first, second = str(one), str(other)
    if len(first) != len(second):
        return False
    return sum(a != b for a, b in zip(first, second, strict=True)) == 1


def _check_size(nodes: int, edges: int) -> None:
    if nodes > MOST_NODES or edges > MOST_EDGES:
        raise UndrawableError(f"A drawing has at most {MOST_NODES} nodes and {MOST_EDGES} edges.")
