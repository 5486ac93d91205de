"""A signature tells a drawing of cycles, random links, named nodes and a changed argument."""

import json

import pytest

from problems.definition.drawing_settings import DrawingSettings
from problems.drawing.drawings import draw
from problems.styles import style_of
from problems.styles.declarations import parse_signature
from tests.problems.drawing.test_drawings import description, parts, places

CYCLE = "ListNode start(ListNode head, int pos cycle of head) node of head"
RANDOM = "RandomListNode copy(RandomListNode head)"
GRAPH = "GraphNode clone(GraphNode node)"
ANCESTOR = (
    "TreeNode f(TreeNode root, TreeNode p node of root, TreeNode q node of root) node of root"
)
ROTATE = "void rotate(int[][] matrix)"


def drawn(name, declaration, *arguments, answer=""):
    style, chosen = style_of(parse_signature(declaration)), DrawingSettings.model_validate(name)
    chosen.check_against(style)
    return draw(chosen, style, "\n".join(map(json.dumps, arguments)), answer)


def centres(drawing, look):
    circles = [each for each in parts(drawing, look) if each.tag == "circle"]
    return [(float(each.get("cx")), float(each.get("cy"))) for each in circles]


def links(drawing):
    """Each arc, as the values of the nodes nearest to its two ends."""
    at = places(drawing, "value")

    def nearest(point):
        return min(at, key=lambda text: abs(at[text][0] - float(point.split(",")[0])))

    paths = [each.get("d").removeprefix("M").split() for each in parts(drawing, "route")]
    return [(nearest(path[0]), nearest(path[-1])) for path in paths]


@pytest.mark.parametrize(("pos", "arcs"), [(1, [("9", "7")]), (3, [("9", "9")]), (-1, [])])
def test_a_lists_last_node_links_back_to_where_its_cycle_starts(pos, arcs):
    drawing = drawn("list", CYCLE, [6, 7, 8, 9], pos)
    assert links(drawing) == arcs
    ending = f"links back to position {pos}." if arcs else "links to nothing."
    assert description(drawing) == f"A linked list of 4 nodes: 6, 7, 8, 9. The last node {ending}"


def test_a_long_list_keeps_its_ends_and_the_start_of_its_cycle():
    drawing = drawn("list", CYCLE, list(range(1000, 3000)), 700, answer="700")
    assert list(places(drawing, "ruler")) == ["0", "1", "2", "700", "1997", "1998", "1999"]
    assert links(drawing) == [("2999", "1700")]
    assert centres(drawing, "goal") == [places(drawing, "value")["1700"]]
    assert drawing.caption.endswith("Dashed arrows pass over 1,993 nodes.")


def test_random_links_lead_forward_back_and_to_their_own_node():
    drawing = drawn("list", RANDOM, [[5, 2], [6, None], [7, 0], [8, 3]])
    assert links(drawing) == [("5", "7"), ("7", "5"), ("8", "8")]
    assert description(drawing).endswith("Random links, by position: 0 to 2, 2 to 0, 3 to 3.")
    assert "at most 24 nodes" in drawn("list", RANDOM, [[1, 0]] * 25).caption


def test_graph_nodes_count_from_one_and_have_arrows_only_if_a_link_goes_one_way():
    both_ways = drawn("graph", GRAPH, [[2, 3], [1], [1]])
    assert description(both_ways) == "A graph of 3 nodes. Edges: 2 and 1; 3 and 1."
    one_way = drawn("graph", GRAPH, [[2], []])
    assert description(one_way) == "A directed graph of 2 nodes. Edges: 1 to 2."
    assert list(places(drawn("graph", GRAPH, [[]]), "value")) == ["1"]


def test_a_tree_marks_the_nodes_that_are_named_and_the_answer():
    tree = drawn("tree", ANCESTOR, [0, 4, 5, 6], 6, 5, answer="0")
    at, names = places(tree, "value"), places(tree, "name")
    assert (names["p"][0], names["q"][0]) == (at["6"][0], at["5"][0])
    assert centres(tree, "goal") == [at["0"]]
    assert "p is node 6, q is node 5. The answer is node 0." in description(tree)
    assert list(places(drawn("tree", ANCESTOR, [1, 2], 2, 2), "name")) == ["p, q"]


@pytest.mark.parametrize("answer", ["", "null", "[1,", "9" * 40_000], ids=len)
def test_an_input_is_drawn_though_its_answer_is_missing_or_unreadable(answer):
    tree = drawn("tree", ANCESTOR, [1, 2], 1, 2, answer=answer)
    assert (len(centres(tree, "node")), centres(tree, "goal")) == (2, [])


def test_a_matrix_that_is_changed_in_place_is_drawn_before_and_after():
    matrix, answer = [[1, -2000], [3, 4]], "[[3,1],[4,-2000]]"
    told = "A matrix of 2 rows and 2 columns: 1 -2000; 3 4."
    changed = drawn("matrix", ROTATE, matrix, answer=answer)
    assert description(changed) == f"{told} After the call: 3 1; 4 -2000."
    assert [each.text for each in parts(changed, "value")][4:] == ["3", "1", "4", "-2000"]
    assert description(drawn("matrix", "int[][] f(int[][] m)", matrix, answer=answer)) == told


def test_a_large_matrix_is_cut_to_its_corner():
    corner = drawn("matrix", ROTATE, [[7] * 50] * 40)
    assert len(parts(corner, "value")) == 144
    assert corner.caption == "The top left corner of 40 rows and 50 columns."


def test_a_class_is_told_that_it_has_no_drawing():
    with pytest.raises(ValueError, match="calls are shown as a table"):
        drawn("list", "class Stack { void push(int x); }")
