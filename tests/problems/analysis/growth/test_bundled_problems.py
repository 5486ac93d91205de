"""Growth that no curve shows plainly."""

import pytest

from problems.analysis.growth.engine import measure_growth
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.formats.kattis.reader import read_package
from problems.grading.results import Verdict
from problems.store.bundled import CATALOGUE
from tests.support.visitor import ROOT

# What they find rests on times.
pytestmark = [pytest.mark.slow, pytest.mark.alone]


def test_collecting_garbage_under_a_deep_recursion_is_no_growth():
    problem = VisibleProblem.of_package(read_package(CATALOGUE / "lowest-common-ancestor"))
    source = (
        ROOT / "benchmarks/growing_tuned/lowest-common-ancestor/optimal/both_sides.js"
    ).read_text()
    growth = measure_growth(problem, Solution("javascript", source), Verdict.ACCEPTED)
    assert growth.points[-1].size > 50_000
    assert not growth.slower


def test_a_search_that_explodes_on_a_small_input_is_slower():
    package = read_package(CATALOGUE / "maze-shortest-path")
    solution = next(each for each in package.solutions if each.name == "backtracking.py")
    problem = VisibleProblem.of_package(package)
    growth = measure_growth(problem, solution, Verdict.TIME_LIMIT_EXCEEDED)
    assert growth.slower
    assert growth.limit_size < 200


def test_a_scan_that_is_too_quick_to_measure_is_not_cleared():
    package = read_package(CATALOGUE / "binary-search")
    solution = next(each for each in package.solutions if each.name == "brute_force.cpp")
    growth = measure_growth(VisibleProblem.of_package(package), solution, Verdict.ACCEPTED)
    assert growth.slower is not False
