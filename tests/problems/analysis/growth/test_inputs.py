"""What n is taken to be, and which inputs are made for a size."""

import json

import pytest

from problems.analysis.growth.findings import can_measure_growth
from problems.analysis.growth.scale import choose_scale
from problems.analysis.growth.supply import Family, Supply
from problems.definition.task import Task
from problems.styles import style_of
from problems.styles.declarations import parse_signature
from problems.styles.scaling import Form
from tests.support.tally import DECLARATION

RULES = """
def generate(rng, size):
    numbers = rng.sample(range(5000), 1 + int(2000 * size**3))
    return numbers, rng.choice(range(1000))

def validate(numbers, habit):
    if len(set(numbers)) < len(numbers):
        raise ValueError("a number comes twice")
"""


def style(declaration):
    return style_of(declaration and parse_signature(declaration))


@pytest.mark.parametrize(
    ("declaration", "parts_at", "meaning", "largest"),
    [
        ("int f(int[] a, int k)", lambda n: [[0] * n, n**3], "the length of a", 50),
        ("int f(string[] g)", lambda n: [["." * n] * n], "the number of cells in g", 2500),
        ("int f(int[][] e)", lambda n: [[[1, 2]] * n], "the length of e", 50),
        ("int f(int[] coins, int sum)", lambda n: [[1] * (n // 9), n * n], "sum", 2500),
        ("int f(TreeNode t)", lambda n: [[1] + [None, 1] * n], "the number of nodes in t", 51),
        (
            "int f(string a, string b)",
            lambda n: ["a" * n, "b" * n],
            "the length of a plus the length of b",
            100,
        ),
        (
            DECLARATION,
            lambda n: [["Tally"] + ["total"] * n, [[0]] + [[]] * n],
            "the number of calls",
            51,
        ),
        (None, lambda n: ["7 " * n], "the number of numbers in the input", 50),
        (None, lambda n: [str(n)], "the input's first number", 50),
    ],
)
def test_n_is_what_rises_in_the_inputs(declaration, parts_at, meaning, largest):
    of = style(declaration)
    survey = [(n / 50, of.sizes(of.input_of(parts_at(n)))) for n in (1, 4, 12, 30, 50)]
    scale = choose_scale(survey)
    assert (scale.meaning, scale.size_of(survey[-1][1])) == (meaning, largest)


def test_there_is_no_n_where_nothing_rises():
    of = style("int f(int[] a, int k)")
    assert choose_scale([(size, of.sizes(b"[1,2]\n3\n")) for size in (0, 0.5, 1)]) is None


@pytest.mark.parametrize(
    ("type_name", "given", "form", "expected"),
    [
        ("int[]", [5, 9, 5], Form.FALLING, [9, 5, 5]),
        ("int[]", [5, 9, 5], Form.UNLIKE, [5, 7, 6]),
        ("string", "cab", Form.EVEN, "aaa"),
        ("TreeNode", [2, 1, 3], Form.RISING, [1, None, 2, None, 3]),
        ("string[]", ["S.#.", "#.#.", "...E"], Form.EVEN, ["S...", "....", "...E"]),
        ("int[][]", [], Form.EVEN, []),
    ],
)
def test_regular_forms(type_name, given, form, expected):
    of = style(f"int f({type_name} a)")
    assert json.loads(of.in_form(of.input_of([given]), form)) == expected


def test_like_words_are_made_unlike_and_keep_their_lengths():
    given = json.dumps(["abcdefgh", "hgfedcb"] * 10).encode() + b"\n"
    words = json.loads(style("int f(string[] words)").in_form(given, Form.UNLIKE))
    assert [len(each) for each in words] == [8, 7] * 10
    assert len(set(words)) == 20


def test_inputs_are_valid_of_the_wanted_size_and_keep_their_habits():
    task = Task(parse_signature("int f(int[] numbers, int habit)"), rules=RULES)
    with Supply(task) as supply:
        supply.survey()
        small, large = (supply.near(size, supply.families) for size in (100, 1000))
    assert all(80 <= each.size <= 125 for each in small)
    assert all(800 <= each.size <= 1250 for each in large)
    families = {each.family for each in large}
    assert Family(0, Form.RISING) in families
    assert Family(0, Form.EVEN) not in families
    habits = [[each.data.split()[1] for each in inputs] for inputs in (small, large)]
    assert habits[0] == habits[1]
    assert len(set(habits[0])) > 5


def test_growth_is_offered_only_with_a_generator():
    assert can_measure_growth(Task(rules=RULES))
    assert not can_measure_growth(Task(rules="# Nothing to generate.\ndef validate(text): ..."))
