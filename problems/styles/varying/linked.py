"""Inputs whose numbers name nodes, and so must follow every change: links, and named nodes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from problems.styles.named_nodes import named_trees
from problems.styles.values import reached_from_first
from sandbox.languages.signature import Method

Rows = list[list[int]]
Tree = list[int | None]
Spans = Iterable[tuple[int, int]]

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


def _merged_into(graph: Rows, nodes: list[int]) -> Rows:
    """Every other node becomes one with the nearest of these, so that a ring stays a ring."""
    numbers = {node: number for number, node in enumerate(nodes, 1)}
    rows: Rows = [[] for _ in nodes]
    reached = list(nodes)
    for node in reached:
        for other in graph[node - 1]:
            if other not in numbers:
                numbers[other] = numbers[node]
                reached.append(other)
            if numbers[other] != numbers[node]:
                rows[numbers[node] - 1].append(numbers[other])
    return [list(dict.fromkeys(row)) for row in rows]


def smaller_graphs(graph: Rows, spans: Spans) -> Iterator[Rows]:
    nodes = list(range(1, len(graph) + 1))
    for start, end in spans:
        kept = nodes[:start] + nodes[end:]
        yield from (_keeping(graph, kept), _merged_into(graph, kept))
    edges = [(node, other) for node in nodes for other in graph[node - 1]][:_MOST_TRIED]
    yield from (_toggled(graph, *edge) for edge in edges)


def changed_graph(graph: Rows, rng: Random) -> Rows:
    if len(graph) < 2 or rng.random() < 0.4:
        return _toggled([*graph, []], rng.randint(1, len(graph)), len(graph) + 1) if graph else [[]]
    if rng.random() < 0.2:
        return [rng.sample(row, len(row)) for row in graph]
    return _toggled(graph, *rng.sample(range(1, len(graph) + 1), 2))


def shorter_random_lists(nodes: Rows, spans: Spans) -> Iterator[Rows]:
    """Each node is its value and the position of its link, or -1."""
    for start, end in spans:
        yield [
            [value, place if place < start else -1 if place < end else place - end + start]
            for value, place in nodes[:start] + nodes[end:]
        ]


def with_distinct_values(signature: Method, arguments: Sequence[Any]) -> list[Any]:
    """Where values name a tree's nodes, each repeat becomes the lowest number that is free."""
    mended = list(arguments)
    for index in named_trees(signature):
        unmet = set(arguments[index])
        taken = frozenset(unmet)
        free = (number for number in count() if number not in taken)
        mended[index] = []
        for value in arguments[index]:
            mended[index].append(value if value is None or value in unmet else next(free))
            unmet.discard(value)
    return mended


def plainer_trees(signature: Method, arguments: list[Any]) -> Iterator[list[Any]]:
    """Each tree with little but its named nodes, and with the lowest values in the same order."""
    for index in named_trees(signature):
        tree, names = arguments[index], _names_in(signature, index)
        ranks = {x: rank for rank, x in enumerate(sorted(x for x in tree if x is not None))}
        named = {arguments[each] for each in names}
        for new in (_outline(tree, named), [ranks.get(value) for value in tree]):
            yield [*arguments[:index], new, *arguments[index + 1 :]]


def _outline(tree: Tree, named: set[int]) -> Tree:
    """The root, the named nodes, and the nodes at which the ways to them part."""
    places = [place for place, value in enumerate(tree) if value is not None]
    # For each place, the place of the highest node that is kept there or below.
    highest: dict[int, int | None] = {}
    children = {}
    for rank, place in reversed(list(enumerate(places))):
        left, right = children[place] = highest.get(2 * rank + 1), highest.get(2 * rank + 2)
        is_kept = place == 0 or tree[place] in named or bool(left and right)
        highest[place] = place if is_kept else left or right
    kept = [highest.get(0)]
    for each in kept:
        kept += () if each is None else children[each]
    return [None if each is None else tree[each] for each in kept]


def following(signature: Method, old: list[Any], new: list[Any]) -> Iterator[list[Any]]:
    """`new`, a simpler form of `old`, with its names on the nodes that they may have been on."""
    new = with_distinct_values(signature, new)
    for index, parameter in enumerate(signature.parameters):
        before, after = old[index], new[index]
        if not (names := _names_in(signature, index)) or before == after:
            continue
        for moved in (_in_tree if parameter.type == "TreeNode" else _in_list)(
            before, after, [old[each] for each in names]
        ):
            changes = dict(zip(names, moved, strict=True))
            yield [changes.get(place, value) for place, value in enumerate(new)]
        return
    yield new


def _names_in(signature: Method, index: int) -> list[int]:
    """The arguments that name a node of this one."""
    owner = signature.parameters[index].name
    return [at for at, x in enumerate(signature.parameters) if owner in (x.node_of, x.cycle_of)]


def _in_tree(before: Tree, after: Tree, values: list[Any]) -> Iterator[list[Any]]:
    has_same_form = [x is None for x in before] == [x is None for x in after]
    yield [after[before.index(value)] for value in values] if has_same_form else values


def _in_list(before: list[int], after: list[int], positions: list[int]) -> Iterator[list[int]]:
    """Values may repeat, so they do not say where nodes were lost. Each gap is tried."""
    lost, last = len(before) - len(after), len(after) - 1
    for first_moved in [len(before), *{x for x in positions if x > 0 and lost}]:
        yield [min(last, x if x < first_moved else max(0, x - lost)) for x in positions]
