import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from problems.errors import InvalidInputError
from problems.styles import style_of
from sandbox.languages.signature import FunctionSignature, Parameter


def signature(returns="int", **types):
    return FunctionSignature("solve", tuple(Parameter(*each) for each in types.items()), returns)


GRAPH = signature(n="int", edges="int[][]")


@pytest.mark.parametrize(
    "text",
    [
        "3\n[[0,1],[1,-2]]\n",
        "3 [[0,1],[1,-2]]",
        "3, [[0,1],[1,-2]]",
        "n = 3, edges = [[0,1],[1,-2]]",
        "edges=[[0,1],[1,-2]]\nn=3",
        "n =\n3\nedges =\n[[0,1],[1,-2]]",
        "n: 3\nedges: [[0,1],[1,-2]]",
        "Input: n = 3, edges = [[0,1],[1,-2]]",
        "\n\n  3  \n\n[\n\t[0, 1],\n\t[1, -2],\n]\n\n",
        "\ufeff3\r\n[[0,1],\r\n[1,-2]]\r\n",
        "3\r[[0,1],[1,-2]]\r",
        "n\u00a0=\u00a03,\u00a0edges\u00a0=\u00a0[[0,\u00a01],\u200b[1,-2]]",
        "```json\n3\n[[0,1],[1,-2]]\n```\n",
        "+3\n[(0, 1), (1, \u22122)]",
        "n = 3; edges = {{0, 1}, {1, -2}};",
        '{"n": 3, "edges": [[0,1],[1,-2]]}',
        'Input: {\n  "edges": [[0,1],[1,-2]],\n  "n": 3\n}\n',
        "```json\n{'n': 3, \u201cedges\u201d: [[0,1],[1,-2]],}\n```",
        "{edges: {{0, 1}, {1, -2}}, n: 3};",
        '"n": 3, "edges": [[0,1],[1,-2]]',
    ],
)
def test_an_input_reads_the_same_however_it_is_typed(text):
    assert style_of(GRAPH).read_input(text) == b"3\n[[0,1],[1,-2]]\n"


@pytest.mark.parametrize(
    ("value_type", "text", "value"),
    [
        ("bool[]", "[True, false, TRUE]", [True, False, True]),
        ("TreeNode", "[1, None, 2, null, 3]", [1, None, 2, None, 3]),
        ("string[]", "['a', \"it's\", 'say \"hi\"', 'it\\'s']", ["a", "it's", 'say "hi"', "it's"]),
        ("string[]", "[\u201ca\u201d, \u2018b\u2019, \u201dc\u201d]", ["a", "b", "c"]),
        ("string", '"\u201cTrue\u201d,\u00a0n = [1,]"', "\u201cTrue\u201d,\u00a0n = [1,]"),
        ("string", r"'\x41\u00e9\ud83d\ude00\n\\'", "A\u00e9\U0001f600\n\\"),
        ("char[][]", "[['1','0'],['0','1'],]", [["1", "0"], ["0", "1"]]),
        ("double[]", "[.5, 2., -1E-3, 4]", [0.5, 2.0, -0.001, 4.0]),
        ("long", "9007199254740993", 9007199254740993),
        ("int[][]", '{"value": [[-1,-1],[-1,3]]}', [[-1, -1], [-1, 3]]),
        ("string[]", '{"value", "a: b"}', ["value", "a: b"]),
        ("string", '"value: 1"', "value: 1"),
    ],
)
def test_values_may_be_spelt_as_in_python_or_a_word_processor(value_type, text, value):
    assert json.loads(style_of(signature(value=value_type)).read_input(text)) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "n is missing; give 2 values: n, edges"),
        ("3", "edges is missing"),
        ('{"n": 3}', "edges is missing"),
        ('{"n": 3, "edge": []}', "edge is not a known name"),
        ('{"n": 3, "edges": []', r"this \{ is never closed \(line 1, column 1\)"),
        ('{"n": 3, "edges": []} 4', "more text after the closing }"),
        ("3\n[]\n4", r"more text \(line 3, column 1\)"),
        ("n = 3, egdes = []", "egdes is not a known name; give 2 values: n, edges"),
        ("n = 3, n = 4", "n is given twice"),
        ("n = , edges = []", "n: a value is missing before ,"),
        ("3\n[[0,1]", r"edges: this \[ is never closed \(line 2, column 1\)"),
        ("3\n[[0 1]]", r"edges: expected a comma or \] \(line 2, column 5\)"),
        ("3\n[[0,,1]]", "edges: a value is missing"),
        ("three\n[]", "n: cannot read three; write a number as .* text in quotes"),
        ("010\n[]", "n: cannot read 010"),
        ("1,000\n[]", "edges: cannot read 000"),
        ("'3\n[]", "n: this quote is not closed"),
        ("'\\d'\n[]", r"n: \\d is not an escape"),
        ("True\n[]", "n: "),
        ("4.5\n[]", "n: "),
        ("2147483648\n[]", "n: "),
        ("3\n[1]", "edges: "),
        ("3\n[[NaN]]", "edges: "),
        ("__import__('os')\n[]", "n: cannot read __import__"),
    ],
)
def test_a_bad_input_is_refused_with_its_parameter_and_cause(text, message):
    with pytest.raises(InvalidInputError, match=message):
        style_of(GRAPH).read_input(text)


@pytest.mark.parametrize(
    "text",
    [
        "[" * 1_000_000,
        "[" * 900 + "]" * 900,
        "(" * 1_000_000,
        "[" + "9" * 1_000_000 + "]",
        "[" + "9" * 4000 + "]",
        "[1e999999999]",
        "a" * 1_000_000,
        "a" * 1_000_000 + "=1",
        "'" + "\\" * 1_000_001,
        "[] " * 1_000_000,
        "[\0\ud800]",
    ],
    ids=lambda text: ascii(text[:8]) + str(len(text)),
)
@pytest.mark.parametrize("value_type", ["int[]", "double[]"])
def test_hostile_text_gets_a_short_storable_refusal(text, value_type):
    with pytest.raises(InvalidInputError) as refusal:
        style_of(signature(value=value_type)).read_input(text)
    message = str(refusal.value)
    assert len(message.encode()) < 300
    assert "\0" not in message


def test_a_parameter_may_be_called_input():
    assert style_of(signature(input="int", b="int")).read_input("b: 2, input: 1") == b"1\n2\n"
    assert style_of(signature(b="int", input="int")).read_input("input: 1, b: 2") == b"2\n1\n"


def test_an_answer_is_one_value_of_the_return_type():
    assert style_of(signature("bool[]")).read_answer("Output: [True,]\r\n") == b"[true]\n"
    with pytest.raises(InvalidInputError, match="more text"):
        style_of(GRAPH).read_answer("1 2")


def test_text_for_stdin_only_has_its_line_ends_mended():
    assert style_of(None).read_input("\ufeff2 \r\nTrue 'a'") == b"2 \nTrue 'a'\n"
    assert style_of(None).read_answer("") == b""
    with pytest.raises(InvalidInputError, match="character 2 is not valid Unicode"):
        style_of(None).read_input("a\ud800")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.lists(st.integers(-(2**63), 2**63 - 1), max_size=3), max_size=3),
    st.lists(st.text(st.characters(min_codepoint=1, max_codepoint=0xD7FF)), max_size=3),
)
def test_python_and_json_spellings_agree(numbers, words):
    types = signature(numbers="long[][]", words="string[]")
    clean = style_of(types).read_input(f"{json.dumps(numbers)}\n{json.dumps(words)}")
    assert [json.loads(line) for line in clean.splitlines()] == [numbers, words]
    assert style_of(types).read_input(f"words = {words!r}, numbers = {numbers!r}") == clean


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text("[](){},;=:'\"\\ \n-.01eunx\u201c"))
def test_any_text_is_read_or_refused(text):
    try:
        canonical = style_of(signature(n="double[]")).read_input(text)
    except InvalidInputError:
        return
    assert style_of(signature(n="double[]")).read_input(canonical.decode()) == canonical
