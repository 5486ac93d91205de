"""Inputs whose numbers name nodes come down to the few nodes that a failure needs."""

from itertools import islice
from random import Random

from tests.problems.styles.test_shapes_of_functions import ANCESTOR, CLONE, COPY, CYCLE, style

MOST_ROUNDS = 20


def smallest(declaration, arguments, fails):
    """Each round takes the first simpler input that fails. Every one offered must fit its types."""
    shape = style(declaration)
    best = shape.input_of(arguments)
    variations = shape.variations([best], [])
    for _ in range(MOST_ROUNDS):
        bound = variations.complexity(best)
        for each in filter(None, variations.simpler(best)):
            parts = shape.parts_of(each)
            assert shape.input_of(parts) == each
            if fails(*parts) and variations.complexity(each) < bound:
                best = each
                break
        else:
            break
    return shape.parts_of(best)


def test_a_ring_in_any_order_comes_down_to_a_triangle():
    def has_cycle(graph):
        edges = [(node, other) for node, row in enumerate(graph, 1) for other in row]
        is_simple = sorted(edges) == sorted({(b, a) for a, b in edges if a != b})
        return is_simple and len(edges) >= 2 * len(graph) > 0

    order = Random(0).sample(range(1, 61), 60)
    ring = [[order[at - 1], order[(at + 1) % 60]] for at in map(order.index, range(1, 61))]
    (graph,) = smallest(CLONE, [ring], has_cycle)
    assert list(map(sorted, graph)) == [[2, 3], [1, 3], [1, 2]]


def test_named_nodes_stay_named_while_a_deep_tree_is_cut_and_renumbered():
    def are_siblings_below_the_root(tree, p, q):
        left = tree.index(p) if tree else 0
        return left > 1 and left % 2 and tree[left + 1 : left + 2] == [q] and p > q

    root, *chain = Random(0).sample(range(-(10**9), -9), 80)
    tree = [root, *(item for value in chain for item in (None, value)), -5, -7]
    tree, _, _ = smallest(ANCESTOR, [tree, -5, -7], are_siblings_below_the_root)
    assert sorted(value for value in tree if value is not None) == [0, 1, 2, 3]


def test_a_cycle_keeps_its_length_while_the_way_to_it_is_cut():
    head, pos = smallest(CYCLE, [[0] * 100, 93], lambda head, pos: 0 < pos == len(head) - 7)
    assert (len(head), pos) == (8, 1)


def test_a_random_link_follows_its_node():
    def skips_two(nodes):
        return any(link == at + 3 for at, (_, link) in enumerate(nodes))

    nodes = [[at, 63 if at == 60 else None] for at in range(100)]
    (nodes,) = smallest(COPY, [nodes], skips_two)
    assert [link for _, link in nodes] == [3, None, None, None]


def test_a_change_that_repeats_a_value_in_a_named_tree_is_mended():
    shape = style(ANCESTOR)
    known = [shape.input_of([[3, 5, 1, 6, None, 0, 8], 6, 8])]
    changed = list(islice(shape.variations(known, ["MOST = 40"]).changed(known, Random(0)), 200))
    assert changed.count(None) < 20
