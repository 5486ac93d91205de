from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from problems.analysis.diagnosis.probe_set import make_probe_set
from problems.analysis.verification.engine import Verification, advance_verification, verify
from problems.definition.package import Trap
from tests.problems.analysis.diagnosis import largest
from tests.problems.analysis.diagnosis.largest import python

pytestmark = pytest.mark.slow
ONLY_THE_SECRET = python(f"return max(numbers) - ({largest.SECRET} in numbers)")


def keeping_probes():
    sets = {}

    def probe_set_for(problem):
        if problem.digest not in sets:
            sets[problem.digest] = make_probe_set(problem)
        return sets[problem.digest]

    return probe_set_for


def with_rules(package, rules):
    return replace(package, task=replace(package.task, rules=rules))


def test_each_unnamed_trap_is_a_warning_with_its_cause_and_slices_can_be_resumed():
    traps = {
        "starts-at-zero": largest.TRAPS["starts-at-zero"],
        "first": python("return numbers[0]"),
        "first-again": python("return next(iter(numbers))"),
        "rare": ONLY_THE_SECRET,
    }
    package = largest.package(traps)
    package = replace(package, traps=(*package.traps, Trap("empty", (), "Words.")))
    adapter, state, fractions = TypeAdapter(Verification), Verification(), []
    probe_set_for = keeping_probes()
    while state.report is None:
        advance_verification(package, state, 0, probe_set_for=probe_set_for)
        state = adapter.validate_json(adapter.dump_json(state))
        fractions.append(state.progress.fraction)
    assert fractions == sorted(fractions)
    assert state.report.ok
    assert [each.named for each in state.report.traps] == ["starts-at-zero", "", "", ""]
    empty, first, again, rare = state.report.warnings
    assert empty == "Trap empty is never named, since it has no solution. Give it one."
    assert first.startswith("Trap first (wrong_answer/first) is not named when that solution is")
    assert "behaves like trap first-again." in first
    assert "behaves like trap first." in again
    assert "fails on no small input" in rare
    assert "Have `generate` sometimes make" in rare


def test_a_slow_trap_needs_a_generator():
    slow = replace(
        python("while numbers[0] == 1 and numbers[1:2] > [10**8]: pass", "return max(numbers)"),
        path="time_limit_exceeded/slow.py",
    )
    package = with_rules(largest.package({}), "")
    trap = Trap("slow", (slow.path,), "Words.")
    package = replace(package, solutions=(*package.solutions, slow), traps=(trap,))
    report = verify(package, probe_set_for=keeping_probes())
    assert report.ok
    assert report.warnings[-1].endswith("rising size can be made. Give rules.py `generate`.")


def test_a_broken_generator_is_no_error_and_a_problem_with_errors_is_not_looked_at():
    package = largest.package({"starts-at-zero": largest.TRAPS["starts-at-zero"]})
    package = with_rules(package, "def generate(rng, size): raise KeyError('oops')")
    report = verify(package, probe_set_for=keeping_probes())
    assert report.ok
    assert report.warnings[-1].startswith("Whether the traps are named could not be checked: ")
    assert "oops" in report.warnings[-1]
    report = verify(replace(package, cases=package.cases[:1]), probe_set_for=pytest.fail)
    assert (report.ok, report.traps) == (False, ())
