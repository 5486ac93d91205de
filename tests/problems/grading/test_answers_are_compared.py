import pytest

from problems.definition.case import CaseData
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.grading.answers import find_faults
from problems.grading.grader import grade
from problems.grading.rules import Rules
from problems.styles.comparison import Comparison
from problems.styles.tokens import check_flags, find_difference
from problems.styles.values import conform
from sandbox.languages.signature import FunctionSignature, parse_type

EXACT, ANY_ORDER, CLOSE = Comparison(), Comparison("any_order"), Comparison("tolerance", 1e-6)


def is_right(returns, comparison, answer, actual, flags=""):
    task = Task(returns and FunctionSignature("solve", (), returns), comparison=comparison)
    data = CaseData(b"", answer.encode())
    with Rules(task) as rules:
        return find_faults(rules, [(data, actual.encode())], flags.split()) == [None]


@pytest.mark.parametrize(
    ("returns", "comparison", "answer", "actual", "expected"),
    [
        ("int", EXACT, "1", "true", False),
        ("bool", EXACT, "true", "1", False),
        ("long", EXACT, "9007199254740993", "9007199254740992", False),
        ("long", EXACT, "9007199254740993", "9007199254740993.0", False),
        ("double", EXACT, "2.0", "2", True),
        ("int[]", EXACT, "[1,2]", "[2,1]", False),
        ("int[]", ANY_ORDER, "[1,2,2]", "[2,1,2]", True),
        ("int[]", ANY_ORDER, "[1,2,2]", "[2,1,1]", False),
        ("int[][]", ANY_ORDER, "[[1,2],[3]]", "[[3],[1,2]]", True),
        ("int[][]", ANY_ORDER, "[[1,2],[3]]", "[[3],[2,1]]", False),
        ("double[]", CLOSE, "[0.0,1e9]", "[1e-7,1000000900]", True),
        ("double[]", CLOSE, "[0.0]", "[0.0,0.0]", False),
        ("double", CLOSE, "2.5", "NaN", False),
        ("double", CLOSE, "2.5", "1e999", False),
        ("double", CLOSE, "2.5", "1" + "0" * 400, False),
        ("TreeNode", EXACT, "[1,2]", "[1,2,null,null]", True),
    ],
)
def test_a_returned_value(returns, comparison, answer, actual, expected):
    assert is_right(returns, comparison, answer, actual) == expected


@pytest.mark.parametrize(
    ("comparison", "flags", "answer", "output", "expected"),
    [
        (EXACT, "", "Yes 1\r\n", " yes\t1  \n\n", True),
        (EXACT, "", "1 2", "1", False),
        (EXACT, "", "1", "1.0", False),
        (EXACT, "case_sensitive", "Yes", "yes", False),
        (EXACT, "space_change_sensitive", "1 2\n", "1  2\n", False),
        (EXACT, "space_change_sensitive", "1 2\r\n", "1 2\n", True),
        (EXACT, "space_change_sensitive", "1 2\n", "1 2\r\n", False),
        (ANY_ORDER, "space_change_sensitive", "1\n2\n", "2\r\n1\r\n", False),
        (EXACT, "", "1 2\n", "1 2\r\n", True),
        (EXACT, "float_tolerance 0 float_tolerance 0.1", "100", "101", True),
        (EXACT, "float_absolute_tolerance 0.1", "100 no", "1.0005e2 NO", True),
        (EXACT, "float_absolute_tolerance 0.1", "100", "101", False),
        (EXACT, "float_relative_tolerance 0.1", "100", "101", True),
        (EXACT, "float_relative_tolerance 0.1", "0", "0.01", False),
        (CLOSE, "", "2.5", "2.5000001", True),
        (CLOSE, "", "2.5", "nan", False),
        (CLOSE, "", "2.5", "1e999", False),
        (CLOSE, "", "25", "2_5", False),
        (ANY_ORDER, "", "a b\nc d\n", "c  d\r\nA b", True),
        (ANY_ORDER, "", "a b\nc d\n", "b a\nc d\n", False),
    ],
)
def test_printed_output(comparison, flags, answer, output, expected):
    assert is_right(None, comparison, answer, output, flags) == expected


@pytest.mark.parametrize(
    "flags",
    [
        ["ignore_case"],
        ["float_tolerance"],
        ["float_tolerance", "-1"],
        ["float_tolerance", "1", "float_absolute_tolerance", "2"],
        ["float_relative_tolerance", "1", "float_tolerance", "1"],
        ["float_relative_tolerance", "1", "case_sensitive", "float_relative_tolerance", "2"],
    ],
)
def test_a_bad_flag_is_named(flags):
    with pytest.raises(ValueError, match=flags[0]):
        check_flags(flags)


@pytest.mark.parametrize(
    ("type_name", "value", "complaint"),
    [
        ("int[][]", [[1], [2, 2**31]], r"32 bits, but got 2147483648 at \[1\]\[1\]"),
        ("char", "é", "one ASCII character"),
        ("string", "\ud800", "valid Unicode"),
        ("TreeNode", [1, None, None, 4], r"no parent for one, but got 4 at \[3\]"),
    ],
)
def test_a_value_outside_its_type_is_named_with_its_place(type_name, value, complaint):
    with pytest.raises(InvalidInputError, match=complaint):
        conform(value, parse_type(type_name))


def test_a_difference_in_space_is_spelt_out():
    difference = find_difference(b"1\n", b"1\r\n", ["space_change_sensitive"])
    assert "is “\\r\\n”, but “\\n” was expected" in difference


def test_no_cases_accept_nothing():
    assert grade(Task(), [], Solution("python", "pass")).verdict == "judge_error"
