"""Where a graph's nodes go on the page, and which of its edges make a best route."""

import cmath
import itertools

import networkx as nx

from problems.drawing.network import Edge, Network, Node
from problems.drawing.picture import Point, unit

_SPREADING_ROUNDS = 24


def best_route(network: Network) -> list[Edge] | None:
    """From start to goal. No weight may be negative."""
    assert network.start is not None
    assert network.goal is not None
    graph = _graph(network)
    if not (stops := nx.single_source_dijkstra_path(graph, network.start).get(network.goal)):
        return None
    return [graph.edges[pair]["edge"] for pair in itertools.pairwise(stops)]


def _graph(network: Network) -> "nx.Graph[Node]":
    """Of several edges between two nodes, it keeps the first of the cheapest."""
    graph: nx.Graph[Node] = nx.DiGraph() if network.is_directed else nx.Graph()
    graph.add_nodes_from(network.nodes)
    for edge in network.edges:
        known = graph.get_edge_data(edge.source, edge.target)
        if not known or edge.cost < known["weight"]:
            graph.add_edge(edge.source, edge.target, weight=edge.cost, edge=edge)
    return graph


def lay_out(network: Network) -> dict[Node, Point]:
    """An edge is about 1 long. The graph lies on its side, with its first node toward the left."""
    graph = _graph(network).to_undirected()
    hops = dict(nx.all_pairs_shortest_path_length(graph))
    longest = max(max(each.values()) for each in hops.values())
    # A spring of weight 1/d³ rests at length d, so distances on the page follow those along edges,
    # as in Kamada and Kawai's layout, which needs SciPy. Separate parts just keep out of the way.
    springs = nx.complete_graph(network.nodes)
    for one, other, spring in springs.edges(data=True):
        spring["weight"] = hops[one].get(other, 1 + longest / 2) ** -3
    # Nothing is random, so a graph always looks the same.
    walk: nx.Graph[Node] = nx.path_graph(list(nx.dfs_preorder_nodes(graph)))
    ring = nx.circular_layout(walk, scale=2 * max(longest, 1))
    settled = nx.spring_layout(springs, k=1, pos=ring, iterations=200, scale=None)
    nodes = network.nodes
    points = [Point(*settled[node]) for node in nodes]
    _spread(points)
    middle = sum(points) / len(points)
    turn = cmath.rect(1, -cmath.phase(sum((point - middle) ** 2 for point in points)) / 2)
    placed = {node: (point - middle) * turn for node, point in zip(nodes, points, strict=True)}
    if placed[nodes[0] if network.start is None else network.start].real > 0:
        return {node: -point for node, point in placed.items()}
    return placed


def _spread(points: list[Point]) -> None:
    """Pushes apart the nodes that a dense graph has drawn onto each other."""
    for _ in range(_SPREADING_ROUNDS):
        for one, other in itertools.combinations(range(len(points)), 2):
            between = points[one] - points[other]
            if abs(between) < 0.75:
                move = (unit(between) * 0.75 - between) / 2
                points[one] += move
                points[other] -= move
