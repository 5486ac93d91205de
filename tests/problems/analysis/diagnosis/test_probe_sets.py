from dataclasses import replace

import pytest

from problems.analysis.diagnosis.probe_set import make_probe_set
from problems.analysis.visible_problem import VisibleProblem
from problems.grading.rules import Rules
from tests.problems.analysis.diagnosis import largest

STEEP = """
def generate(rng, size):
    return ([rng.randint(-20, 20) for _ in range(3)] * (20_000 if size > 0.9 else 1),)
"""


def test_a_large_limit_in_the_rules_does_not_crowd_out_small_changes():
    package = largest.package(traps={})
    rules = "def validate(numbers): return 1 <= len(numbers) <= 10**6"
    package = replace(package, task=replace(package.task, rules=rules))
    assert len(make_probe_set(VisibleProblem.of_package(package)).probes) > 100


@pytest.mark.slow
def test_a_steep_generator_is_asked_for_few_inputs_that_are_too_large_to_use(monkeypatch):
    sizes, generate = [], Rules.generate

    def watched(rules, requests, *seconds):
        sizes.extend(size for _, size in requests)
        return generate(rules, requests, *seconds)

    monkeypatch.setattr(Rules, "generate", watched)
    package = largest.package()
    package = replace(package, task=replace(package.task, rules=STEEP))
    probe_set = make_probe_set(VisibleProblem.of_package(package))
    assert probe_set.is_complete
    assert len(probe_set.probes) > 100
    assert 1 <= sum(size > 0.9 for size in sizes) <= 10
