"""A search runs solutions and rules in bulk. That must not change what it makes of them."""

from dataclasses import replace

import pytest

from problems.analysis.search.bench import Bench, Probe
from problems.definition.task import Solution
from sandbox.execution.outcome import Ending
from sandbox.isolation.limits import Limits
from tests.problems.analysis.small_problems import AMPLE_SECONDS, largest
from tests.support.sample_programs import cases_of, expected_verdict, solution_of, task_of


@pytest.mark.parametrize(
    "program",
    [
        "depth/accepted/on_a_thread.py",
        "doubled/output_limit_exceeded/huge_answer.py",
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
    probes = [Probe(case.load()) for case in cases_of(problem)]
    with Bench(task_of(problem), solution) as bench, bench.start(solution) as runner:
        verdicts = bench.judge(runner, probes, AMPLE_SECONDS, is_patient=True)
    failures = (each for each in verdicts if each != "accepted")
    assert next(failures, "accepted") == expected_verdict(program)


def test_a_hang_in_another_language_is_cut_off_after_its_patience():
    package = largest()
    task = replace(package.task, limits=Limits(time_seconds=5))
    solution = Solution("javascript", "const solve = (v) => { while (v.length); return 0; };")
    with Bench(task, package.reference) as bench, bench.start(solution) as runner:
        [outcome] = runner.run([b"[1]\n"], [0.01], AMPLE_SECONDS)
    assert outcome.ending is Ending.OUT_OF_TIME
    assert outcome.cpu_seconds < task.limits.time_seconds
