"""The starter code, completed to return an argument, gives that argument back."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as draw

from problems.styles.values import conform, encode_lines
from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.isolation.limits import Limits
from sandbox.languages import LANGUAGES
from sandbox.languages.signature import (
    SCALARS,
    ClassSignature,
    FunctionSignature,
    Method,
    Parameter,
    parse_type,
)
from tests.support.starter_code import completed_starter, filled_starter

NODES = ("ListNode", "TreeNode")
TYPES = [
    *SCALARS,
    *NODES,
    *(f"{kind}[]" for kind in SCALARS + NODES),
    "int[][]",
    "char[][]",
    "List<int>",
    "List<List<string>>",
    "List<long[]>",
    "List<bool>[]",
    "List<char>",
    "List<double>",
    "List<TreeNode>",
]
integers = draw.integers(-(2**31), 2**31 - 1)
trees = draw.recursive(draw.none(), lambda branch: draw.tuples(integers, branch, branch))


def level_order(tree):
    nodes = [tree]
    for node in nodes:
        nodes += node[1:] if node else ()
    return [node and node[0] for node in nodes]


def values_of(value_type):
    if value_type.element:
        return draw.lists(values_of(value_type.element), max_size=5)
    return {
        "int": integers | draw.sampled_from([-(2**31), 2**31 - 1]),
        "long": draw.integers(-(2**63), 2**63 - 1)
        | draw.sampled_from([9007199254740993, -(2**63), 2**63 - 1, 10**15]),
        "double": draw.floats(allow_nan=False, allow_infinity=False),
        "bool": draw.booleans(),
        "char": draw.characters(max_codepoint=127),
        "string": draw.text() | draw.just('"\\\n\0\u2028é合🙂,]1234567890123456789'),
        "ListNode": draw.lists(integers),
        "TreeNode": trees.map(level_order),
    }[value_type.kind]


@pytest.mark.parametrize("type_name", TYPES)
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_value_comes_back_unchanged(language, type_name):
    # Between two other arguments, so that it must be read to its very end.
    types = {"before": type_name, "value": type_name, "after": "string"}
    signature = FunctionSignature(
        "echo", tuple(Parameter(*each) for each in types.items()), type_name
    )
    value_type = parse_type(type_name)
    program = compile_program(language, completed_starter(language, signature, "value"), signature)

    with Session(program, Limits(time_seconds=5)) as session:

        @settings(derandomize=True, database=None, deadline=None, max_examples=25)
        @given(values_of(value_type), values_of(value_type))
        def round_trip(before, value):
            before, value = conform(before, value_type), conform(value, value_type)
            outcome = session.run(encode_lines([before, value, "end"]))
            assert outcome.ending is Ending.ANSWERED, outcome.error
            assert conform(json.loads(outcome.answer), value_type) == value

        round_trip()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_value_comes_back_unchanged_from_a_class(language):
    methods = [Method(f"echo{at}", (Parameter("value", x),), x) for at, x in enumerate(TYPES)]
    signature = ClassSignature(Method("Echoes", (), "void"), tuple(methods))
    bodies = ["pass" if language.name == "python" else "", *["return value;"] * len(methods)]
    program = compile_program(language, filled_starter(language, signature, bodies), signature)
    calls = draw.one_of(draw.tuples(draw.just(x), values_of(x.return_type)) for x in methods)

    with Session(program, Limits(time_seconds=5)) as session:

        @settings(derandomize=True, database=None, deadline=None, max_examples=25)
        @given(draw.lists(calls, min_size=8))
        def round_trip(calls):
            values = [conform(value, method.return_type) for method, value in calls]
            names = ["Echoes", *(method.name for method, _ in calls)]
            outcome = session.run(encode_lines([names, [[], *([x] for x in values)]]))
            assert outcome.ending is Ending.ANSWERED, outcome.error
            results = zip(calls, json.loads(outcome.answer)[1:], strict=True)
            assert [conform(x, method.return_type) for (method, _), x in results] == values

        round_trip()


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_starter_code_for_stdin_runs(language):
    program = compile_program(language, language.starter_code(None), None)
    with Session(program, Limits(time_seconds=5)) as session:
        outcome = session.run(b"1 2\n")
    assert (outcome.ending, outcome.answer) == (Ending.ANSWERED, b"")


@pytest.mark.parametrize(
    ("name", "type_name", "complaint"),
    [
        ("value", "float", "unknown type 'float'"),
        ("value", "List<int", "unknown type"),
        ("a b", "int", "not a name"),
    ],
)
def test_a_malformed_parameter_is_refused(name, type_name, complaint):
    with pytest.raises(ValueError, match=complaint):
        Parameter(name, type_name)
