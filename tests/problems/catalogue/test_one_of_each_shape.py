"""What is too slow to try on every bundled problem."""

import pytest

from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.diagnosis.probe_set import make_probe_set
from problems.analysis.growth.slow_traps import is_only_slow
from problems.analysis.visible_problem import VisibleProblem
from problems.formats.kattis.reader import read_package
from problems.formats.kattis.writer import write_package
from problems.grading.grader import grade
from problems.store.bundled import CATALOGUE

pytestmark = pytest.mark.slow

SHAPES = ("snakes-and-ladders", "message-route", "lru-cache", "clone-graph", "rotate-image")


@pytest.fixture(params=SHAPES)
def package(request, read_once):
    return read_once(CATALOGUE / request.param)


def test_it_is_exported_as_files_and_loses_nothing(package, tmp_path):
    folder = tmp_path / "exported"
    write_package(package, folder)
    assert len(list(folder.glob("data/**/*.in"))) == len(package.cases)
    again = read_package(folder)
    assert (again.study, again.cases) == (package.study, package.cases)


def test_each_mistake_is_named_when_its_own_solution_is_submitted(package):
    problem = VisibleProblem.of_package(package)
    probe_set = make_probe_set(problem)
    mistakes = [each for each in problem.wrong_solutions if not is_only_slow(each.solution)]
    assert mistakes
    for each in mistakes:
        verdict = grade(package.task, package.cases, each.solution).verdict
        diagnosis = diagnose(problem, each.solution, verdict, lambda _: probe_set)
        assert diagnosis.trap == each.trap, each.solution.path
