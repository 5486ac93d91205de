"""A search runs solutions and rules in bulk. That must not change what it makes of them."""

from dataclasses import replace

import pytest

from problems.analysis.search.prober import Probe, Prober
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.rules import Rules, find_invalid, generate_inputs
from sandbox.execution.outcome import Ending
from sandbox.isolation.limits import Limits
from tests.problems.analysis.small_problems import AMPLE_SECONDS, largest, python, verdict_on
from tests.support.sample_programs import cases_of, expected_verdict, solution_of, task_of


@pytest.mark.parametrize(
    "program",
    [
        "depth/accepted/on_a_thread.py",
        "doubled/wrong_answer/huge_answer.py",
        "odd/accepted/returns_bits.py",
        "reversed/accepted/own_node.py",
        "reversed/wrong_answer/cycle.py",
        "route/accepted/another_route.py",
        "route/wrong_answer/illegal_step.py",
        "total/accepted/long_numbers.py",
        "total/accepted/more_names.py",
        "total/accepted/raises_the_stack.py",
        "total/memory_limit_exceeded/at_once.py",
        "total/runtime_error/exits_with_zero.py",
        "total/runtime_error/misspelt_method.py",
        "total/wrong_answer/returns_an_object.py",
    ],
)
def test_a_program_gets_the_graders_verdict_in_a_batch(program):
    problem, solution = program.split("/")[0], solution_of(program)
    probes = [Probe(case.data) for case in cases_of(problem)]
    with Prober(task_of(problem), solution) as prober, prober.start(solution) as runner:
        verdicts = prober.judge(runner, probes, AMPLE_SECONDS, is_patient=True)
    failures = (each for each in verdicts if each != "accepted")
    assert next(failures, "accepted") == expected_verdict(program)


def verdict_in_a_search(package, solution):
    probes = [Probe(case.data) for case in package.cases]
    with Prober(package.task, package.reference) as prober, prober.start(solution) as runner:
        (verdict,) = prober.judge(runner, probes, AMPLE_SECONDS, is_patient=True)
    return verdict


@pytest.mark.parametrize(
    ("rules", "answer", "verdict"),
    [
        ("def check(*_): return False", 3, "wrong_answer"),
        ("def check(*_): raise ValueError", 3, "wrong_answer"),
        ("def check(*_): return 0", 4, "accepted"),
        ("check = lambda *given: given == ([[1, 2, 3]], 3, 4)", 4, "accepted"),
        ("def check(*_): pass", "'text'", "wrong_answer"),
        ("# There is no check.", 4, "wrong_answer"),
        ("check = 'no function'", 3, "accepted"),
    ],
)
def test_a_check_decides_alike(rules, answer, verdict):
    package, solution = largest(rules), python(f"return {answer}")
    assert verdict_on(package, package.cases, solution) == verdict
    assert verdict_in_a_search(package, solution) == verdict


def test_a_check_that_crashes_is_the_problems_fault_in_both():
    package = largest("def check(*_): 1 / 0")
    assert verdict_on(package, package.cases, package.reference) == "judge_error"
    with pytest.raises(ProblemError, match=r"check in rules.py failed: ZeroDiv.*\(line 1\)"):
        verdict_in_a_search(package, package.reference)


def test_no_call_of_a_rule_sees_what_another_left():
    task = largest("""
        calls = []
        def validate(values): return not (calls or calls.append(1))
        def generate(rng, size): return (calls.append(1) or calls,)
    """).task
    inputs = [b"[1]\n", b"[2]\n"]
    assert find_invalid(task, inputs) == {}
    assert generate_inputs(task, 1, 0) == inputs[:1]
    with Rules(task) as rules:
        assert rules.keep_valid(inputs) == inputs
        assert rules.generate([("a", 0), ("b", 1)]) == inputs[:1] * 2


@pytest.mark.parametrize("crash", ["1 / 0", "__import__('os')._exit(1)"])
def test_a_crash_in_validate_is_put_down_to_its_input(crash):
    task = largest(f"def validate(values): return values != [2] or {crash}").task
    with pytest.raises(ProblemError, match=r"validate in rules\.py failed") as caught:
        find_invalid(task, [b"[1]\n", b"[2]\n", b"[3]\n"])
    assert caught.value.index == 1


def test_a_search_drops_an_input_that_crashes_validate():
    with Rules(largest("def validate(values): values[0]").task) as rules:
        assert rules.keep_valid([b"[]\n", b"[1]\n"]) == [b"[1]\n"]


def test_a_hang_in_another_language_is_cut_off_after_its_patience():
    package = largest()
    task = replace(package.task, limits=Limits(time_seconds=5))
    solution = Solution("javascript", "const solve = (v) => { while (v.length); return 0; };")
    with Prober(task, package.reference) as prober, prober.start(solution) as runner:
        [outcome] = runner.run([b"[1]\n"], [0.01], AMPLE_SECONDS)
    assert outcome.ending is Ending.OUT_OF_TIME
    assert outcome.cpu_seconds < task.limits.time_seconds


def test_a_recursion_that_is_cut_off_while_it_is_deep_is_a_hang():
    source = """
class Solution:
    def solve(self, values, depth=0):
        while depth == 200_000:
            pass
        return self.solve(values, depth + 1)
"""
    package = largest()
    with (
        Prober(package.task, package.reference) as prober,
        prober.start(Solution("python", source)) as runner,
    ):
        [outcome] = runner.run([b"[1]\n"], [0.1], AMPLE_SECONDS)
    assert outcome.ending is Ending.OUT_OF_TIME
