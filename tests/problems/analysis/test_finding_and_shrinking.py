from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from problems.analysis.search.counterexample import find_failure
from problems.analysis.search.explorer import Explorer, learn_variations
from problems.analysis.search.prober import Prober
from problems.analysis.search.shrinking import shrink
from problems.analysis.slicing import Deadline
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.rules import Rules, find_invalid
from problems.store.bundled import CATALOGUE
from problems.styles.comparison import Comparison
from problems.styles.values import decode_lines, encode_lines
from problems.styles.varying.changes import Changer
from problems.styles.varying.shapes import fold, unfold
from problems.styles.varying.simpler import simpler_forms
from problems.styles.varying.vocabulary import learn_vocabulary
from sandbox.languages.signature import FunctionSignature, Parameter
from tests.problems.analysis.small_problems import (
    AMPLE_SECONDS,
    FROM_ZERO,
    GENERATE,
    VALIDATE,
    largest,
    problem,
    python,
    verdict_on,
)

ANYTHING = "def validate(*arguments): pass"
EXAMPLES = {
    "int": 7,
    "long": 2**40,
    "double": 2.5,
    "bool": True,
    "char": "x",
    "string": "héllo",
    "int[]": [],
    "double[]": [0.5, -2.0],
    "bool[][]": [[True], [], [False, True]],
    "char[][]": [["a", "b"], ["c", "d"]],
    "List<List<string>>": [["ab", ""], ["c"]],
    "int[][][]": [[[1, 2], [3, 4]], [[5, 6], [7, 8]]],
    "ListNode": [1, 2, 3],
    "ListNode[]": [[1], [], [2, 3]],
    "TreeNode": [1, None, 2, 3],
    "TreeNode[]": [[1, None, 2], [4, 5, 6]],
}


@contextmanager
def exploring(package, solution):
    with Prober(package.task, package.reference) as prober, prober.start(solution) as runner:
        inputs = [case.data.input for case in package.cases]
        explorer = Explorer(
            prober, learn_variations(prober, inputs, package.reference.source), Random(0)
        )
        yield explorer, runner, prober.probe(inputs, Deadline(AMPLE_SECONDS))


def smallest_failure(package, solution):
    with exploring(package, solution) as (explorer, runner, seeds):
        failure = find_failure(explorer, runner, seeds, Deadline(AMPLE_SECONDS))
        failure = shrink(explorer, runner, failure, Deadline(AMPLE_SECONDS))
    return decode_lines(failure.probe.data.input)


def verdicts(package, solution, is_patient=False):
    with exploring(package, solution) as (explorer, runner, probes):
        found = []
        while len(found) < len(probes):
            found += explorer.prober.judge(runner, probes[len(found) :], AMPLE_SECONDS, is_patient)
    return found


@pytest.mark.parametrize("kind", EXAMPLES)
def test_values_of_every_type_are_changed_and_simplified(kind):
    signature = FunctionSignature("solve", (Parameter("a", kind), Parameter("b", kind)), "int")
    first = unfold([EXAMPLES[kind]] * 2, signature)
    vocabulary = learn_vocabulary(signature, [first], ["LIMIT = 2**4"])
    rng, known = Random(0), {encode_lines(fold(first, signature)): first}
    changer = Changer(signature, vocabulary, rng)
    for _ in range(600):
        changed = fold(changer.change(*rng.choices([*known.values()], k=2)), signature)
        if changed and len(encode_lines(changed)) < 200:
            known[encode_lines(changed)] = unfold(changed, signature)
    assert len(known) >= (4 if kind == "bool" else 50)
    assert all(encode_lines(fold(shapes, signature)) == text for text, shapes in known.items())
    for shapes in [*known.values()][:15]:
        assert all(fold(each, signature) for each in simpler_forms(shapes, signature, vocabulary))


@pytest.mark.parametrize("rules", [VALIDATE, VALIDATE + GENERATE], ids=["changes", "generator"])
def test_a_failure_is_found_and_shrunk_within_the_rules(rules):
    assert smallest_failure(largest(rules), FROM_ZERO) == [[-1]]


def test_a_solution_in_another_language_is_broken_too():
    solution = Solution("javascript", "const solve = (values) => Math.max(0, ...values);")
    assert smallest_failure(largest(), solution) == [[-1]]


def test_the_problems_own_shrink_is_followed():
    rules = """
        def generate(rng, size): return (1000,)
        def shrink(number): yield (number - 7,)
    """
    package = problem({"number": "int"}, "bool", "return number > 900", [(1, False)], rules)
    assert smallest_failure(package, python("return False", "number")) == [902]


def test_a_tree_shrinks_to_the_nodes_that_matter():
    body = "return bool(root) and (root.val == 9 or any(map(self.solve, [root.left, root.right])))"
    example = ([1, 2, 3, None, 4, 5, 6, 7, 9], True)
    package = problem({"root": "TreeNode"}, "bool", body, [example], ANYTHING)
    assert smallest_failure(package, python("return False", "root")) == [[9]]


def test_a_count_shrinks_with_the_list_that_it_counts():
    rules = "def validate(n, values):\n    if n != len(values): raise ValueError"
    example = (5, [3, 1, 8, 4, 2], True)
    package = problem(
        {"n": "int", "values": "int[]"}, "bool", "return 8 in values", [example], rules
    )
    assert smallest_failure(package, python("return False", "n, values")) == [1, [8]]


def test_a_square_board_shrinks_by_type_alone():
    package = read_package(CATALOGUE / "snakes-and-ladders")
    (wrong,) = (each for each in package.solutions if each.path.endswith("no_zigzag.py"))
    task = replace(package.task, rules=package.task.rules + "\ndel generate")
    (board,) = smallest_failure(replace(package, task=task, cases=package.cases[-3:]), wrong)
    assert len(board) <= 4


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("while True: pass", "time_limit_exceeded"),
        pytest.param("sum(range(10**12))", "time_limit_exceeded", marks=pytest.mark.slow),
        ("os._exit(0)", "runtime_error"),
        ("return [0] * 10**10", "memory_limit_exceeded"),
        ("return 'text'", "wrong_answer"),
        ("values.clear(); print('x' * 10**7)", "accepted"),
    ],
    ids=["loop", "beyond the timer", "exit", "memory", "type", "prints"],
)
def test_one_input_of_a_batch_does_not_harm_the_others(body, verdict):
    package = problem({"values": "int[]"}, "int", "return values[0]", [([n], n) for n in (1, 2, 3)])
    solution = python(f"import os\nfirst = values[0]\nif first == 2:\n    {body}\nreturn first")
    is_patient = verdict != "time_limit_exceeded"
    assert verdicts(package, solution, is_patient) == ["accepted", verdict, "accepted"]


def test_each_input_of_a_batch_gets_fresh_globals():
    package = problem({"values": "int[]"}, "int", "return 1", [([1], 1), ([2], 1)])
    counting = Solution("python", "seen = []\n" + python("seen.append(1)\nreturn len(seen)").source)
    assert verdicts(package, counting) == ["accepted", "accepted"]


CHECK = "def check(arguments, expected, actual):\n    if len(actual) != 2: raise ValueError"


@pytest.mark.parametrize(
    ("task", "right", "wrong"),
    [
        ({"comparison": Comparison("any_order")}, "[2, 1]", "[2, 2]"),
        ({"comparison": Comparison("tolerance", 0.01)}, "[1.001, 2]", "[1.1, 2]"),
        ({"rules": CHECK}, "[8, 9]", "[1]"),
        ({"rules": "def check(_, __, actual): return len(actual) == 2"}, "[8, 9]", "[1]"),
    ],
)
def test_answers_are_judged_as_the_problem_says(task, right, wrong):
    package = problem({"values": "int[]"}, "double[]", "return [1, 2]", [([], [1.0, 2.0])], **task)
    for answer, verdict in ((right, "accepted"), (wrong, "wrong_answer")):
        solution = python(f"return {answer}")
        assert verdicts(package, solution) == [verdict]
        assert verdict_on(package, package.cases, solution) == verdict


def test_false_from_validate_refuses_in_the_search_and_in_the_grader():
    task = largest("def validate(values): return bool(values)").task
    with Rules(task) as rules:
        assert rules.keep_valid([b"[]\n", b"[1]\n"]) == [b"[1]\n"]
    assert find_invalid(task, [b"[]\n", b"[1]\n"]) == {0: "validate refused it"}


def test_with_no_rules_only_the_given_cases_are_tried():
    with exploring(largest(rules=""), FROM_ZERO) as (explorer, runner, seeds):
        assert find_failure(explorer, runner, seeds, Deadline(AMPLE_SECONDS)) is None
    assert smallest_failure(largest(rules=""), python("return 0")) == [[1, 2, 3]]


@pytest.mark.parametrize(
    ("cells", "blank"),
    [([-1] * 12 + list(range(60)), -1), ([-1] * 2 + list(range(60)), None), ([0, 0, 1], 0)],
    ids=["crowded", "varied", "mostly blank"],
)
def test_the_blank_is_the_value_that_stands_out(cells, blank):
    signature = FunctionSignature("solve", (Parameter("cells", "int[]"),), "int")
    assert learn_vocabulary(signature, [[cells]], []).habits[0].blank == blank
