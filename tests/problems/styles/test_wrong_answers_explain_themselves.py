import json

import pytest

from problems.styles import style_of
from problems.styles.comparison import Comparison
from problems.styles.declarations import parse_signature

GROUPS = "string[][] f(int[] a)"
ROTATE = "void rotate(int[][] matrix) changes matrix"
SQUEEZE = "int squeeze(int[] nums) changes nums"


def reason(declaration, given, expected, actual, mode="exact"):
    texts = (json.dumps(each).encode() + b"\n" for each in (given, expected, actual))
    return style_of(parse_signature(declaration)).find_difference(*texts, Comparison(mode), ())


@pytest.mark.parametrize(
    ("actual", "lines"),
    [
        ([["c"], ["b"], ["a"]], ['Missing: ["a", "b"]', 'Extra: ["b"], ["a"]']),
        ([["b", "a"]], ['Missing: ["c"]']),
        ([["c"], ["b", "a"], []], ["Extra: []"]),
        ([["c"], ["b", "a", "a"]], ['Missing: ["a", "b"]', 'Extra: ["b", "a", "a"]']),
        ([["c"], ["b", "a"], ["c"]], ['Extra: ["c"] (you have 2, expected 1)']),
    ],
)
def test_the_missing_and_the_extra_groups_are_named(actual, lines):
    said = reason(GROUPS, [], [["a", "b"], ["c"]], actual, "nested_any_order")
    assert said.splitlines() == ["Order does not matter, among the groups or within one.", *lines]


def test_an_order_that_does_matter_is_pointed_out():
    assert reason(GROUPS, [], [["a", "b"], ["c"]], [["c"], ["b", "a"]], "any_order") == (
        "The order of the items does not matter, but that within each one does.\n"
        'Missing: ["a", "b"]\nExtra: ["b", "a"]'
    )


def test_a_large_difference_is_told_briefly():
    said = reason("string[] f(int[] a)", [], list("abcde"), ["x" * 5000], "any_order")
    assert said == (
        f'Order does not matter.\nMissing: "a", "b", "c" and 2 more\nExtra: "{"x" * 78}…'
    )


@pytest.mark.parametrize("mode", ["any_order", "nested_any_order"])
def test_zero_has_no_sign_in_any_order(mode):
    assert reason("double[] f(int[] a)", [], [0.0, 1.5], [1.5, -0.0], mode) is None


@pytest.mark.parametrize(
    ("actual", "words"),
    [
        ([[1, 2], [3, 4]], "matrix is as it was before the call. Change it in place"),
        ([[3, 1], [2, 4]], "after the call. matrix[1][0] is 2, but 4 was expected."),
        ([[3, 1], [4]], "matrix[1] has 1 item, but should have 2."),
        ([], "matrix has 0 items, but should have 2."),
    ],
)
def test_a_wrong_change_in_place_is_located(actual, words):
    assert words in reason(ROTATE, [[1, 2], [3, 4]], [[3, 1], [4, 2]], actual)


@pytest.mark.parametrize(
    ("actual", "mode", "words"),
    [
        ([5], "exact", "squeeze returned 1, but 2 was expected."),
        ([5, 5], "exact", "the right length, but that much of nums is as it was before the call."),
        ([7, 5], "exact", "starts with the wrong items. nums[0] is 7, but 5 was expected."),
        ([7, 0], "any_order", "wrong items.\nOrder does not matter.\nMissing: 5\nExtra: 0"),
    ],
)
def test_a_wrong_length_is_told_from_wrong_items(actual, mode, words):
    assert words in reason(SQUEEZE, [5, 5, 7], [5, 7], actual, mode)


def test_linked_nodes_are_not_spoken_of_by_index():
    said = reason("void f(ListNode head) changes head", [1, 2, 3], [1, 3, 2], [1, 3])
    assert said == "The answer is what head holds after the call."
