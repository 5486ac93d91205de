"""A busy judge gives what an idle one does, only later."""

import itertools
import time
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from problems.analysis import slicing
from problems.analysis.diagnosis import engine, records
from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.search.runners import BatchRunner, SessionRunner
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.grading import rules
from problems.grading.results import Verdict
from sandbox.execution.outcome import Ending, Outcome
from tests.problems.analysis.diagnosis.largest import TRAPS, package, python

pytestmark = pytest.mark.slow

LOOPS = python("while sum(numbers) % 7 == 3: pass", "return max(numbers)")
PROBLEM = VisibleProblem.of_package(package(TRAPS | {"loops": LOOPS}))
# Each of the unnamed ones fails on many inputs that are as simple as each other.
SOLUTIONS = [
    TRAPS["skips-the-last"],
    python("return max(numbers) + (len(set(numbers)) > 18 and sum(numbers) % 3 == 1)"),
    Solution("javascript", "var largest = (x) => Math.max(...x) + (x[1] - x[0] > 17);"),
]


def make_busy(monkeypatch, false_timeouts):
    """The clock races, batches end anywhere, and measured times are far out."""
    rng, ticks = Random(1), itertools.count()
    racing = SimpleNamespace(monotonic=lambda: time.monotonic() + 0.2 * next(ticks))
    monkeypatch.setattr(slicing, "time", racing)
    monkeypatch.setattr(rules, "time", racing)
    for runner in (BatchRunner, SessionRunner):

        def run(self, inputs, patience, seconds, run=runner.run):
            count = rng.randint(1, len(inputs))
            outcomes = run(self, inputs[:count], patience[:count], seconds)
            if false_timeouts and len(inputs) > 1 and max(patience) < 0.05 and rng.random() < 0.3:
                outcomes[-1] = Outcome(Ending.OUT_OF_TIME, 1, 0)
            return [replace(each, cpu_seconds=rng.random()) for each in outcomes]

        monkeypatch.setattr(runner, "run", run)


@pytest.fixture(scope="module")
def probe_set():
    return make_probe_set(PROBLEM)


def test_it_makes_the_same_probe_set(probe_set, monkeypatch):
    make_busy(monkeypatch, false_timeouts=False)
    assert "hangs" in probe_set.behaviours[-1]
    assert ProbeSet.unpack(make_probe_set(PROBLEM).pack()) == probe_set


def test_it_finds_the_same_records(monkeypatch):
    monkeypatch.setattr(records, "_STAGE_BYTES", (200,))
    idle = records.find_records.__wrapped__(PROBLEM)
    make_busy(monkeypatch, false_timeouts=False)
    assert records.find_records.__wrapped__(PROBLEM) == idle


def test_it_shows_the_same_input_and_name(probe_set, monkeypatch):
    def diagnose(solution):
        return engine.diagnose(PROBLEM, solution, Verdict.WRONG_ANSWER, lambda _: probe_set)

    idle = list(map(diagnose, SOLUTIONS))
    assert [each.trap for each in idle] == ["skips-the-last", "", ""]
    assert all(each.counterexample for each in idle)
    make_busy(monkeypatch, false_timeouts=True)
    assert list(map(diagnose, SOLUTIONS)) == idle


def test_a_backstop_ends_the_work_on_code_that_sleeps(probe_set, monkeypatch):
    monkeypatch.setattr(engine, "_MOST_SECONDS", 0.5)
    # Given the time, it would be named.
    sleeper = python("__import__('time').sleep(0.05)", "return max(0, *numbers)")
    findings = engine.diagnose(PROBLEM, sleeper, Verdict.WRONG_ANSWER, lambda _: probe_set)
    assert findings.trap == ""
