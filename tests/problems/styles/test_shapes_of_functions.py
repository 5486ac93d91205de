from itertools import islice
from random import Random

import pytest

from problems.errors import InvalidInputError
from problems.styles import style_of
from problems.styles.comparison import Comparison, is_same
from problems.styles.declarations import parse_signature
from sandbox.languages.signature import as_keys, from_keys

ROTATE = "void rotate(int[][] matrix) changes matrix"
CLONE = "GraphNode cloneGraph(GraphNode node)"
COPY = "RandomListNode copyRandomList(RandomListNode head)"
ANCESTOR = (
    "TreeNode f(TreeNode root, TreeNode p node of root, TreeNode q node of root) node of root"
)
CYCLE = "ListNode f(ListNode head, int pos cycle of head) node of head"
EXAMPLES = {
    ROTATE: "[[1,2],[3,4]]",
    CLONE: "[[2,4],[1,3],[2,4],[1,3]]",
    COPY: "[[7,null],[13,0],[11,2],[1,1]]",
    ANCESTOR: "[3,5,1,6,null,0,8] 6 8",
    CYCLE: "[3,2,0,-4] 1",
}


def style(declaration):
    return style_of(parse_signature(declaration))


@pytest.mark.parametrize(
    "declaration",
    [
        *EXAMPLES,
        "int squeeze(List<char> letters, int k) changes letters",
        "class Cache {\n    Cache(int size);\n    int get(int key);\n    void clear();\n}",
    ],
)
def test_a_signature_survives_being_typed_and_stored(declaration):
    signature = parse_signature(declaration)
    assert style_of(signature).declaration == declaration
    assert from_keys(as_keys(signature)) == signature


def test_a_plain_function_is_stored_with_no_key_of_the_other_shapes():
    assert as_keys(parse_signature("int f(int a)")) == {
        "name": "f",
        "parameters": ({"name": "a", "type": "int"},),
        "returns": "int",
    }


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("class Solution {\n    public void rotate(int[][] matrix) {\n\n    }\n}", ROTATE),
        (
            "class MinStack {\n public MinStack() {\n }\n // (none)\n public int top() {\n }\n}"
            "\n/** MinStack obj = new MinStack(); */",
            "class MinStack {\n    MinStack();\n    int top();\n}",
        ),
    ],
)
def test_starter_code_in_java_is_a_signature(pasted, meant):
    assert style(pasted).declaration == meant


@pytest.mark.parametrize(
    ("declaration", "cause"),
    [
        ("void merge(int[] a, int[] b)", "end with `changes NAME`"),
        ("void f(string s) changes s", "s is not a parameter that can be changed in place"),
        ("bool f(int[] a) changes a", "must return void, or an int"),
        ("int f(ListNode a) changes a", "must return void, or an int"),
        ("int f(TreeNode p node of root, TreeNode root)", "p: node_of is for"),
        ("int f(ListNode head, TreeNode p node of head)", "p: node_of is for"),
        ("int f(TreeNode root) node of root", "f: node_of is for"),
        ("int f(int[] a, int pos cycle of a)", "pos: cycle_of is for"),
        ("int f(ListNode a, int x cycle of a, int y cycle of a)", "y: cycle_of is for"),
        ("int f(GraphNode[] nodes)", "a GraphNode stands alone"),
        ("GraphNode f(RandomListNode head)", "are both named Node"),
        ("Node f(Node node)", "unknown type 'Node'; use .* GraphNode, RandomListNode"),
        ("int f(void a)", "unknown type 'void'"),
        ("int f(int a) throws Exception", "not 'throws Exception'"),
        ("class A { A(); }", "A needs a method"),
        ("class A { int f(); int f(int a); }", "need a name of their own"),
        ("class A { A(); A(int a); int f(); }", "one constructor"),
        ("class A { int f(); int size; }", "'int size' is not a method"),
        ("class A { GraphNode f(); }", "GraphNode is for functions"),
    ],
)
def test_a_malformed_signature_is_refused_with_the_cause(declaration, cause):
    with pytest.raises(ValueError, match=cause):
        parse_signature(declaration)


@pytest.mark.parametrize(
    ("declaration", "text", "cause"),
    [
        (CLONE, "[[2],[3]]", r"node: expected a node from 1 to 2, but got 3 at \[1\]\[0\]"),
        (CLONE, "[[2],[1],[]]", "node 3 cannot be reached from node 1"),
        (COPY, "[[7,1]]", r"null or a position from 0 to 0, but got 1 at \[0\]\[1\]"),
        (COPY, "[7]", r"expected a value and a position"),
        (ANCESTOR, "[1,2] 1 3", "q: root has no node that holds 3"),
        (ANCESTOR, "[1,2,2] 1 2", "root: two nodes hold 2"),
        (CYCLE, "[1,2] 2", "pos: head has no node at position 2; give -1 for no cycle"),
        (CYCLE, "[] 0", "pos: head has no node at position 0"),
    ],
)
def test_an_input_that_names_no_node_is_refused(declaration, text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        style(declaration).read_input(text)


def test_the_order_of_neighbours_is_no_part_of_an_answer():
    graph = style(CLONE)
    assert graph.read_result(b"", b"[[3,2],[1],[1]]") == graph.read_answer("[[2,3],[1],[1]]")


def test_no_node_is_an_answer():
    assert style(CYCLE).read_result(b"", b"null") == style(CYCLE).read_answer("None") == b"null\n"


def test_a_change_of_shape_is_a_change_of_call():
    plain = "TreeNode f(TreeNode root, TreeNode p, TreeNode q)"
    assert not style(plain).is_called_like(style(ANCESTOR))
    assert style(ANCESTOR.replace("root", "top")).is_called_like(style(ANCESTOR))


@pytest.mark.parametrize(
    ("actual", "is_right"),
    [
        ([["c"], ["b", "a"]], True),
        ([["a", "c"], ["b"]], False),
        ([["a", "b", "b"], ["c"]], False),
        ([["a", "b"], ["c"], []], False),
        ([["a', 'b"], ["c"]], False),
    ],
)
def test_nested_order_does_not_matter_but_the_groups_do(actual, is_right):
    assert is_same([["a", "b"], ["c"]], actual, Comparison("nested_any_order")) is is_right


@pytest.mark.parametrize("declaration", EXAMPLES)
def test_every_shape_is_changed_and_simplified_into_inputs_that_fit(declaration):
    shape = style(declaration)
    known = [shape.read_input(EXAMPLES[declaration])]
    variations, rng = shape.variations(known, ["MOST = 20"]), Random(0)
    for _ in range(60):
        children = islice(variations.changed(known, rng), 10)
        known = list({*known, *(each for each in children if each and len(each) < 150)})
        known.sort()
    simpler = [each for parent in known[::15] for each in variations.simpler(parent) if each]
    assert len(known) > 100
    assert all(shape.input_of(shape.parts_of(each)) == each for each in known + simpler)


def shrunk(declaration, text, fails):
    """The simplest input that `fails`, of those that simplifying alone reaches."""
    shape = style(declaration)
    best = shape.read_input(text)
    variations = shape.variations([best], [])
    while True:
        failing = [x for x in variations.simpler(best) if x and fails(*shape.parts_of(x))]
        simplest = min([best, *failing], key=variations.complexity)
        if simplest == best:
            return shape.parts_of(best)
        best = simplest


def test_what_is_rearranged_in_place_shrinks_to_numbers_that_can_be_followed():
    def fails(matrix):
        return len(matrix) > 1 and {len(row) for row in matrix} == {len(matrix)}

    given = "[[9,-4,7],[0,0,31],[5,8,5]]"
    assert shrunk(ROTATE, given, fails) == [[[1, 2], [3, 4]]]
    assert shrunk("int f(int[][] matrix)", given, fails) == [[[0, 0], [0, 0]]]


def test_words_that_must_stay_alike_shrink_together():
    def fails(words):
        return len(words) == 2 and words[0] != words[1] and sorted(words[0]) == sorted(words[1])

    (words,) = shrunk("int f(string[] words)", '["listen", "netsil"]', fails)
    assert sorted(words) == ["ab", "ba"]


def test_a_ring_shrinks_to_a_smaller_ring():
    graph = style(CLONE)
    ring = graph.read_input(EXAMPLES[CLONE])
    simpler = {graph.read_result(b"", x) for x in graph.variations([ring], []).simpler(ring) if x}
    assert b"[[2,3],[1,3],[1,2]]\n" in simpler
