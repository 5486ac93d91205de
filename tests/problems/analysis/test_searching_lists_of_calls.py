"""Shrinking and hardening where a case is a list of calls."""

from dataclasses import replace
from random import Random

import pytest

from problems.analysis.hardening.engine import start_hardening
from problems.analysis.search.explorer import Explorer, learn_variations
from problems.analysis.search.prober import Prober
from problems.analysis.search.shrinking import shrink
from problems.analysis.slicing import Deadline
from problems.formats.kattis.reader import read_package
from problems.store.bundled import CATALOGUE
from tests.problems.analysis.small_problems import AMPLE_SECONDS, hardened

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cache():
    return read_package(CATALOGUE / "lru-cache")


@pytest.fixture(scope="module")
def counter():
    package = read_package(CATALOGUE / "starters/class")
    task = replace(package.task, rules=package.task.rules + "\nMOST_CALLS = 12\n")
    return replace(package, task=task, cases=package.cases[:1])


class OnlySimplifies(Explorer):
    """New inputs could find a small failure by luck."""

    def generate(self, *_):
        return []

    change = generate


def shrunk(package, right, wrong):
    """From 600 calls."""
    solution = replace(package.reference, source=package.reference.source.replace(right, wrong))
    task = package.task
    with Prober(task, package.reference) as prober, prober.start(solution) as runner:
        given = prober.rules.make("mixed(Random(1), 40, 600)")
        explorer = OnlySimplifies(prober, learn_variations(prober, [given], ""), Random(0))
        deadline = Deadline(AMPLE_SECONDS)
        failure = prober.first_failure(runner, prober.probe([given], deadline), deadline)
        smallest = shrink(explorer, runner, failure, deadline).probe.data
        (outcome,) = runner.run([smallest.input], [AMPLE_SECONDS], AMPLE_SECONDS)
    style = task.style
    table = style.show_calls(smallest.input, smallest.answer, outcome.answer, task.comparison)
    return style.parts_of(smallest.input)[1], table


@pytest.mark.parametrize(
    ("right", "wrong", "count", "largest"),
    [
        ("self.unlink(entry)\n        self.link_as_newest(entry)", "pass", 6, 3),
        ("oldest = self.anchor.newer", "oldest = self.anchor.older", 5, 3),
        ("self.capacity = capacity", "self.capacity = min(capacity, 6)", 9, 7),
    ],
    ids=["reading is no use", "drops the newest", "holds only six"],
)
def test_hundreds_of_calls_shrink_to_the_fewest_and_end_at_the_wrong_one(
    cache, right, wrong, count, largest
):
    arguments, table = shrunk(cache, right, wrong)
    assert len(arguments) == count
    assert max(map(max, arguments)) == largest
    assert [call.number for call in table.calls if call.is_wrong] == [count]


def test_a_crash_shrinks_to_its_call_although_that_returns_nothing(cache):
    arguments, _ = shrunk(cache, "del self.entries[oldest.key]", "del self.entries[key]")
    assert arguments == [[1], [1, 1], [2, 1]]


def test_every_method_has_mutants(counter):
    assert {each.mutant.line for each in start_hardening(counter).mutants} == {3, 6, 9}


def test_each_case_that_is_offered_ends_with_a_result(counter):
    report = hardened(counter, inputs=100)
    assert [each.verdict is not None for each in report.suspects] == [True]
    assert {counter.task.style.parts_of(x.data.input)[0][-1] for x in report.cases} == {"total"}
