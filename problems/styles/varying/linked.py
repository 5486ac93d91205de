"""Graphs and lists with random links, whose numbers name nodes and so must follow every change."""

from collections.abc import Iterator
from random import Random

from problems.styles.values import reached_from_first

Rows = list[list[int]]

_MOST_TRIED = 64


def mended_graph(graph: Rows) -> Rows:
    """Without links to nodes that are not there, and without the nodes that none leads to."""
    graph = [[node for node in row if 1 <= node <= len(graph)] for row in graph]
    return _keeping(graph, sorted(reached_from_first(graph)))


def _keeping(graph: Rows, nodes: list[int]) -> Rows:
    numbers = {node: number for number, node in enumerate(nodes, 1)}
    return [[numbers[each] for each in graph[node - 1] if each in numbers] for node in nodes]


def _toggled(graph: Rows, one: int, other: int) -> Rows:
    """With an edge less or an edge more, seen from both its ends."""
    ends, was_there = {one: other, other: one}, other in graph[one - 1]
    return [
        [x for x in row if x != ends[node]] + [ends[node]] * (not was_there)
        if node in ends
        else row
        for node, row in enumerate(graph, 1)
    ]


def smaller_graphs(graph: Rows) -> Iterator[Rows]:
    nodes = range(1, len(graph) + 1)
    for gone in nodes[:_MOST_TRIED]:
        yield _keeping(graph, [node for node in nodes if node != gone])
    edges = [(node, other) for node in nodes for other in graph[node - 1]][:_MOST_TRIED]
    for node, other in edges:
        # Its ends become one node, so that a ring stays a ring.
        joined = [[node if each == other else each for each in row] for row in graph]
        joined[node - 1] = [each for each in joined[node - 1] + joined[other - 1] if each != node]
        kept = [each for each in nodes if each != other]
        yield _keeping([list(dict.fromkeys(row)) for row in joined], kept)
    yield from (_toggled(graph, *edge) for edge in edges)


def changed_graph(graph: Rows, rng: Random) -> Rows:
    if len(graph) < 2 or rng.random() < 0.4:
        return _toggled([*graph, []], rng.randint(1, len(graph)), len(graph) + 1) if graph else [[]]
    if rng.random() < 0.2:
        return [rng.sample(row, len(row)) for row in graph]
    return _toggled(graph, *rng.sample(range(1, len(graph) + 1), 2))


def shorter_random_lists(nodes: Rows) -> Iterator[Rows]:
    """Each node is its value and the position of its link, or -1."""
    for gone in range(min(len(nodes), _MOST_TRIED)):
        kept = nodes[:gone] + nodes[gone + 1 :]
        yield [[value, -1 if place == gone else place - (place > gone)] for value, place in kept]
