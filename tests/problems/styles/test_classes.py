import json
from random import Random

import pytest

from problems.errors import InvalidInputError
from problems.styles import style_of
from problems.styles.comparison import Comparison
from problems.styles.declarations import parse_signature

COUNTER = style_of(
    parse_signature("class Counter { Counter(int start); void add(int amount); int total(); }")
)
CALLS = b'["Counter","add","total"]\n[[1],[2],[]]\n'
EXACT = Comparison()


@pytest.mark.parametrize(
    "text",
    [
        CALLS.decode(),
        'Input\r\n["Counter", "add", "total"]\r\n[[1], [2], []]',
        "Input: ['Counter', 'add', 'total'], [(1,), (2,), ()]",
        '{"calls": ["Counter", "add", "total"], "arguments": [[1], [2], []]}',
        "Counter(1)\nadd(2)\n\ntotal()\n",
        "Counter(1), add(2); total()",
        "```java\nCounter c = new Counter(1);\nc.add(2); // 3 so far\nc.total();\n```",
        "c = Counter(1)\nc.add(2)  # 3 so far\nc.total()",
    ],
)
def test_calls_are_read_as_people_type_and_paste_them(text):
    assert COUNTER.read_input(text) == CALLS


@pytest.mark.parametrize(
    "value",
    [
        [["Counter", "add", "total"], [[1], [2], []]],
        {"calls": '["Counter","add","total"]', "arguments": [[1], [2], []]},
        "Counter(1)\nadd(2)\ntotal()",
    ],
)
def test_calls_are_read_from_a_file_of_json(value):
    assert COUNTER.input_from_json(value) == CALLS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("add(2)", "the first call must be Counter"),
        ("[]\n[]", "the first call must be Counter"),
        ("Counter(1)\nCounter(2)", 'call 2: "Counter" is not a method; use add, total'),
        ('["Counter", ["add"]]\n[[1], [2]]', r'call 2: \["add"\] is not a method'),
        ('["Counter", "add"]\n[[1]]', "there are 2 calls, but 1 lists of arguments"),
        ('["Counter", "add"]\n[[1], 2]', r"call 2: 2 is not a list of the arguments of add\(int"),
        ("Counter(1)\ntotal(3)", r"call 2: \[3\] is not a list of the arguments of total\(\)"),
        ("Counter(1)\nadd('x')", 'call 2, add: amount: expected an int, but got "x"'),
        ("Counter(1)\nadd(true)", "call 2, add: amount: expected an int, but got true"),
        ("Counter(1)\nadd(2147483648)", "call 2, add: amount: .*2147483648"),
        ("Counter(1)\nadd 2", r"expected a call, such as get\(1\) \(line 2, column 1\)"),
        ("Counter(1)\nadd(2", r"this \( is never closed"),
        ("3\n4", "give a list of names"),
    ],
)
def test_bad_calls_are_refused_with_the_cause(text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        COUNTER.read_input(text)


@pytest.mark.parametrize("count", [0, 3, 500])
def test_calls_that_are_shown_read_back(count):
    stored = COUNTER.read_input("Counter(1)" + "\nadd(-2)" * count)
    assert COUNTER.read_input(COUNTER.show_input(stored.decode())) == stored


def test_a_failure_names_its_call():
    assert (
        COUNTER.find_difference(CALLS, b"[null,null,3]\n", b"[null,null,2]\n", EXACT, ())
        == "Call 3, total(), returned 2, but 3 was expected."
    )
    assert COUNTER.explain_failure(CALLS, "In call 2:\nKeyError") == "In call 2, add(2):\nKeyError"
    assert COUNTER.explain_failure(CALLS, "In call 9:\nforged") == "In call 9:\nforged"
    with pytest.raises(InvalidInputError, match=r"Call 3, total\(\), returned nothing"):
        COUNTER.read_result(CALLS, b"[null,null,null]")
    with pytest.raises(InvalidInputError, match="There should be 3 results"):
        COUNTER.read_result(CALLS, b"[3]")


def test_what_a_void_method_returns_is_not_looked_at():
    for results in (b"[null,7,3]", b"[null,7,3.0]"):
        assert COUNTER.read_result(CALLS, results) == b"[null,null,3]\n"


def test_calls_are_shown_on_one_line_as_they_are_typed():
    assert COUNTER.input_on_one_line(CALLS.decode()) == "Counter(1); add(2); total()"


def test_the_extremes_of_a_long_list_are_measured_to_its_end():
    calls = COUNTER.read_input("Counter(1)" + "\nadd(2)" * 600 + "\nadd(9)\nadd(-4)")
    extremes = COUNTER.measure(calls).extremes
    assert extremes["the highest value in amount"] == 9
    assert extremes["the lowest value in amount"] == 4
    assert extremes["the most calls of add"] == 602


def test_calls_are_observed_up_to_their_last_result():
    assert COUNTER.observed_part(CALLS) == CALLS
    assert COUNTER.observed_part(COUNTER.read_input("Counter(1) add(2) total() add(3)")) == CALLS
    assert COUNTER.observed_part(COUNTER.read_input("Counter(1) add(2)")) is None
    assert COUNTER.observed_part(COUNTER.read_input("Counter(1)")) is None


def test_the_comparison_applies_to_each_result_and_not_to_their_order():
    style = style_of(parse_signature("class Bag { int[] items(); }"))
    calls, how = style.read_input("Bag() items() items()"), Comparison("any_order")

    def is_right(actual):
        return style.find_difference(calls, b"[null,[1,2],[3]]", actual, how, ()) is None

    assert is_right(b"[null,[2,1],[3]]")
    assert not is_right(b"[null,[3],[1,2]]")


def test_a_long_table_keeps_the_constructor_and_the_calls_around_the_first_wrong_one():
    given = COUNTER.read_input("Counter(0)" + "\ntotal()" * 199)
    right, wrong = (json.dumps([None, *[0] * 149, x, *[0] * 49]).encode() for x in (0, 5))
    table = COUNTER.show_calls(given, right, wrong, EXACT)
    assert (table.total, table.calls[0].call) == (200, "Counter(0)")
    assert [each.number for each in table.calls] == [1, *range(143, 154)]
    assert [(x.number, x.expected, x.actual) for x in table.calls if x.is_wrong] == [
        (151, "0", "5")
    ]


@pytest.mark.parametrize(
    ("result", "error", "actual", "wrong"),
    [
        (b"[null,7,1.0]", "", "1.0", []),
        (b"[null,null,true]", "", "true", [3]),
        (b'[null,null,"%s"]' % (b"x" * 400), "", '"' + "x" * 299 + "… (cut short)", [3]),
        (b'{"a":1,"b":2,"c":3}', "", "", []),
        (b"[null,\xff", "", "", []),
        (None, "In call 2:\nKeyError", "", [2]),
        (None, "In call 9:\nforged", "", []),
    ],
    ids=["same", "other type", "long", "no list", "no JSON", "stopped", "forged"],
)
def test_a_table_marks_what_grading_finds_wrong_whatever_was_given(result, error, actual, wrong):
    calls = COUNTER.show_calls(CALLS, b"[null,null,1]", result, EXACT, error).calls
    assert [each.actual for each in calls] == ["", "", actual]
    assert [each.number for each in calls if each.is_wrong] == wrong


@pytest.mark.parametrize("text", ["", "5\n5", '["Counter"]\n[5]', '["Counter","add"]\n[[1]]'])
def test_what_is_no_list_of_calls_is_shown_as_it_stands(text):
    assert COUNTER.show_input(text) == text


def test_changed_and_simpler_calls_fit_the_class_even_where_no_example_calls_a_method():
    style = style_of(
        parse_signature(
            "class Store { Store(int[] start); void put(string key, double value); "
            "bool has(string key); int size(TreeNode tree, char c, bool b); }"
        )
    )
    known = [style.read_input("Store([3, 4])\nput('ab', 1.5)\nput('c', 2)")]
    variations, rng = style.variations(known, ["MOST = 20"]), Random(1)
    for _ in range(400):
        if len(child := next(variations.changed(known, rng))) < 300:
            known.append(child)
    simpler = [each for parent in known[::20] for each in variations.simpler(parent) if each]
    assert len(set(known)) > 100
    assert {name for each in known for name in style.parts_of(each)[0]} >= {"has", "size"}
    assert all(style.input_of(style.parts_of(each)) == each for each in known + simpler)


@pytest.mark.parametrize(
    ("mode", "detail"),
    [("exact", "result[199] is 200, but 199 was expected."), ("any_order", "Missing: 199")],
)
def test_a_long_result_that_is_wrong_says_where(mode, detail):
    style = style_of(parse_signature("class Bag { List<int> all(); }"))
    right, wrong = (json.dumps([None, [*range(199), last]]).encode() for last in (199, 200))
    calls = style.read_input("Bag()\nall()")
    assert detail in style.find_difference(calls, right, wrong, Comparison(mode), ())


def test_results_that_are_not_json_cost_one_failure_of_its_parser(monkeypatch):
    """Each failure reads the text from its start."""
    starts, decode = [], json.JSONDecoder.raw_decode

    def counting(self, text, idx=0):
        starts.append(idx)
        return decode(self, text, idx)

    monkeypatch.setattr(json.JSONDecoder, "raw_decode", counting)
    assert COUNTER.read_answer("null\n" + "['a']\n" * 3) == b'[null,["a"],["a"],["a"]]\n'
    assert len(starts) == 1
