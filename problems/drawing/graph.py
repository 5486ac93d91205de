"""The graph: nodes, edges with their directions and weights, and a best route between two."""

from collections import Counter
from collections.abc import Iterator

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.arguments import Arguments
from problems.drawing.network import Edge, Network, Node, read_network
from problems.drawing.picture import Drawing, Point, along, arrowhead, box, label, lines, svg
from problems.wording import counted, listed, shown

_HEIGHT = 34
_LONGEST_NAME = 10


def draw_graph(settings: DrawingSettings, arguments: Arguments) -> Drawing:
    # Only now, so that no server or command waits for NetworkX and NumPy as it starts.
    from problems.drawing.graph_layout import best_route, lay_out

    network = read_network(settings, arguments)
    names = {node: shown(node, _LONGEST_NAME) for node in network.nodes}
    shape = Point(max(_HEIGHT, 14 + 8.5 * max(map(len, names.values()))), _HEIGHT)
    spread = Point(shape.real + 48, _HEIGHT + 48)
    places = {
        node: Point(at.real * spread.real, at.imag * spread.imag)
        for node, at in lay_out(network).items()
    }
    has_route = settings.route and None not in (network.start, network.goal)
    has_route &= all(edge.cost >= 0 for edge in network.edges)
    route = best_route(network) if has_route else None
    curves = list(_curves(network, places, shape))
    points = [point for curve in curves for point in curve]
    points += [at + shape * side / 2 for at in places.values() for side in (1, -1)]
    corner = Point(min(at.real for at in points) - 12, min(at.imag for at in points) - 12)
    size = Point(max(at.real for at in points) + 12, max(at.imag for at in points) + 12) - corner

    parts, weights = [], []
    for edge, curve in zip(network.edges, curves, strict=True):
        curve = [point - corner for point in curve]
        look = "route" if any(edge is each for each in route or ()) else "edge"
        parts.append(lines([curve[:-1] if network.is_directed else curve], look))
        if network.is_directed:
            parts.append(arrowhead(curve[-1], curve[-1] - curve[-2], 11, f"{look}-fill"))
        if edge.weight is not None:
            weights.append(label(shown(edge.weight, 7), curve[len(curve) // 2], "weight", 13))
    roles = {network.goal: "goal", network.start: "start"}
    for node, at in places.items():
        parts.append(box(at - corner, shape, f"node {roles.get(node, '')}".strip(), _HEIGHT / 2))
        parts.append(label(names[node], at - corner, "value", 14))
    legend = [
        (role, role.title())
        for role, node in (("start", network.start), ("goal", network.goal))
        if node is not None
    ]
    picture = svg(parts + weights, size, _describe(network, names))
    caption = _caption(network, route, names) if has_route else ""
    return Drawing(picture, caption, tuple(legend), round(size.real))


def _curves(network: Network, places: dict[Node, Point], shape: Point) -> Iterator[list[Point]]:
    """Each edge, from rim to rim. It bends around nodes in its way, and away from its twins."""
    twins = Counter(frozenset((edge.source, edge.target)) for edge in network.edges)
    seen: Counter[frozenset[Node]] = Counter()
    for edge in network.edges:
        ends = frozenset((edge.source, edge.target))
        start, end, rank = places[edge.source], places[edge.target], seen[ends]
        seen[ends] += 1
        if start == end:
            radius = 12 + 5 * min(rank, 3)
            centre = start - (_HEIGHT / 2 + radius - 6) * 1j
            curve = [centre + radius * 1j ** (1 + step / 8) for step in range(33)]
        else:
            bend = (rank - (twins[ends] - 1) / 2) * min(24, 72 / twins[ends])
            if (start.real, start.imag) > (end.real, end.imag):
                bend = -bend
            others = [at for node, at in places.items() if node not in ends]
            bend += _detour(start, end, others)
            steps = max(12, min(40, round(abs(end - start) / 4)))
            curve = [along(start, end, bend, step / steps)[0] for step in range(steps + 1)]
        outside = [
            at for at in curve if not _is_on(at - start, shape) and not _is_on(at - end, shape)
        ]
        yield outside if len(outside) > 2 else curve


def _detour(start: Point, end: Point, others: list[Point]) -> float:
    for other in others:
        relative = (other - start) / (end - start)
        if 0 < relative.real < 1 and abs(relative.imag) * abs(end - start) < _HEIGHT * 0.6:
            return 26 if relative.imag > 0 else -26
    return 0


def _is_on(offset: Point, shape: Point) -> bool:
    """Whether a point lies on a node, which is a circle stretched sideways."""
    sideways = max(0, abs(offset.real) - (shape.real - shape.imag) / 2)
    return abs(Point(sideways, offset.imag)) < shape.imag / 2 - 1


def _caption(network: Network, route: list[Edge] | None, names: dict[Node, str]) -> str:
    assert network.start is not None
    assert network.goal is not None
    if route is None:
        return f"No route leads from {names[network.start]} to {names[network.goal]}."
    stops = [network.start]
    for edge in route:
        stops.append(edge.target if edge.source == stops[-1] else edge.source)
    measure = f"takes {counted(len(route), 'step')}"
    if any(edge.weight is not None for edge in network.edges):
        measure = f"costs {round(sum(edge.cost for edge in route), 9)}"
    return f"A best route {measure}: {' → '.join(names[stop] for stop in stops)}."


def _describe(network: Network, names: dict[Node, str]) -> str:
    joint = "to" if network.is_directed else "and"
    edges = [
        f"{names[edge.source]} {joint} {names[edge.target]}"
        + ("" if edge.weight is None else f", weight {shown(edge.weight, 12)}")
        for edge in network.edges
    ]
    kind = "directed graph" if network.is_directed else "graph"
    return f"A {kind} of {counted(len(names), 'node')}. Edges: {listed(edges, '; ') or 'none'}."
