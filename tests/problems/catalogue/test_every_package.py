"""What holds for every bundled problem, through the real grader.

Naming every trap would take as long again, and is left to benchmarks/catalogue.py.
"""

import pytest

from problems.analysis.verification import matrix
from problems.analysis.verification.engine import verify
from problems.definition.case import Case, CaseData
from problems.formats.kattis.reader import read_outline, read_package
from problems.grading.grader import run_cases
from problems.grading.reference import compute_answers
from problems.grading.results import Verdict
from problems.grading.rules import Rules
from problems.store.bundled import CATALOGUE
from tests.problems.catalogue.packages import EVERY_SLUG, WITH_A_BRUTE_FORCE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=EVERY_SLUG)
def package(request):
    return read_package(CATALOGUE / request.param)


@pytest.fixture(scope="module")
def report(package):
    """Every solution on every case, up to its first time-out."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(matrix, "_MOST_TIMEOUTS", 1)
        return verify(package)


def test_it_is_fit_to_publish(package, report):
    assert (report.errors, report.warnings) == ((), ())
    assert [row.path for row in report.rows if row.is_as_expected] == [
        each.path for each in package.solutions
    ]


def test_its_outline_has_the_same_samples(package):
    outline = read_outline(CATALOGUE / package.slug)
    assert outline.cases == tuple(case for case in package.cases if case.is_sample)


def test_its_cases_say_what_they_test(package):
    for case in package.cases:
        needs_hint = not (case.is_sample or case.name.startswith("hardened/"))
        assert case.is_generated or (case.description and (case.hint or not needs_hint)), case.name


def test_each_wrong_answer_is_caught_by_several_cases(report):
    catches = {
        row.path: sum(cell.verdict is Verdict.WRONG_ANSWER for cell in row.cells)
        for row in report.rows
        if row.role == "wrong_answer"
    }
    assert any(cell.verdict is Verdict.WRONG_ANSWER for row in report.rows for cell in row.cells)
    assert {path: count for path, count in catches.items() if count < 3} == {}


def test_its_reference_agrees_with_a_brute_force(package):
    """The others' brute forces are in the tests of their families."""
    stored = [each for each in package.solutions if each.name == "brute_force.py"]
    assert bool(stored) == (package.slug in WITH_A_BRUTE_FORCE)
    for brute_force in stored:
        assert brute_force != package.reference
        task = package.task
        with Rules(task) as rules:
            made = rules.generate([(f"agreement/{number}", number / 400) for number in range(120)])
            inputs = list(dict.fromkeys(made))
            assert set(rules.validate(inputs)) == {None}
        answers = compute_answers(task, brute_force, inputs)
        assert len(set(answers)) > 1
        cases = [Case("small", each, is_sample=True) for each in map(CaseData, inputs, answers)]
        assert run_cases(task, cases, package.reference).verdict == Verdict.ACCEPTED
