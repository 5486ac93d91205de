"""Places a graph's nodes so that distances on the page follow distances along edges.

This is stress minimisation by stochastic gradient descent. It is seeded, so a graph always
looks the same.
"""

import cmath
import itertools
from collections import deque
from random import Random

from problems.drawing.network import Network, Node
from problems.drawing.picture import Point, unit

_ROUNDS = 24


def lay_out(network: Network) -> dict[Node, Point]:
    """An edge is about 1 long. The graph lies on its side, with its first node toward the left."""
    nodes = network.nodes
    distances = [_distances(network, node) for node in nodes]
    # Separate parts are kept just out of each other's way.
    apart = 1 + max(max(each.values()) for each in distances) / 2
    pairs = [
        (one, other, distances[one].get(nodes[other], apart))
        for one, other in itertools.combinations(range(len(nodes)), 2)
    ]
    random = Random(1)
    points = [Point(random.random(), random.random()) for _ in nodes]
    longest = max((distance for *_, distance in pairs), default=1)
    for round_number in range(_ROUNDS):
        step = longest**2 * (0.03 / longest**2) ** (round_number / (_ROUNDS - 1))
        random.shuffle(pairs)
        for one, other, distance in pairs:
            between = points[one] - points[other]
            move = (between - unit(between) * distance) / 2 * min(1, step / distance**2)
            points[one] -= move
            points[other] += move
    _spread(points)
    middle = sum(points) / len(points)
    turn = cmath.rect(1, -cmath.phase(sum((point - middle) ** 2 for point in points)) / 2)
    placed = {node: (point - middle) * turn for node, point in zip(nodes, points, strict=True)}
    if placed[nodes[0] if network.start is None else network.start].real > 0:
        return {node: -point for node, point in placed.items()}
    return placed


def _spread(points: list[Point]) -> None:
    """Pushes apart the nodes that a dense graph has drawn onto each other."""
    for _ in range(_ROUNDS):
        for one, other in itertools.combinations(range(len(points)), 2):
            between = points[one] - points[other]
            if abs(between) < 0.75:
                move = (unit(between) * 0.75 - between) / 2
                points[one] += move
                points[other] -= move


def _distances(network: Network, source: Node) -> dict[Node, int]:
    distances = {source: 0}
    queue = deque([source])
    while queue:
        node = queue.popleft()
        for edge in network.edges:
            if node in (edge.source, edge.target):
                other = edge.target if edge.source == node else edge.source
                if other not in distances:
                    distances[other] = distances[node] + 1
                    queue.append(other)
    return distances
