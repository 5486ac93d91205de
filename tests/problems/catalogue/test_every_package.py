"""What holds for every bundled problem, through the real grader."""

import pytest

from problems.analysis.verification.engine import verify
from problems.grading.results import Verdict
from problems.store.bundled import CATALOGUE
from sandbox.languages import LANGUAGES
from tests.problems.catalogue.packages import EVERY_SLUG


@pytest.fixture(scope="module", params=EVERY_SLUG)
def slug(request):
    return request.param


@pytest.fixture(scope="module")
def package(slug, read_once):
    return read_once(CATALOGUE / slug)


@pytest.fixture(scope="module")
def report(package):
    """Every solution on every case."""
    return verify(package, workers=2)


def test_it_is_complete(slug, package):
    assert package.slug == slug
    assert package.warnings == ()
    assert package.topics
    assert "\n## Constraints\n" in package.statement
    accepted = [each for each in package.solutions if each.is_accepted]
    assert {each.language for each in accepted} == set(LANGUAGES)
    assert len(package.traps) >= 3
    explained = {solution for trap in package.traps for solution in trap.solutions}
    assert explained == {each.path for each in package.solutions if each not in accepted}
    assert len({case.data.input for case in package.cases}) == len(package.cases)
    for case in package.cases:
        needs_hint = not (case.is_sample or case.name.startswith("hardened/"))
        assert case.is_generated or (case.description and (case.hint or not needs_hint)), case.name


def test_it_is_fit_to_publish(package, report):
    assert (report.errors, report.warnings) == ((), ())
    assert [row.path for row in report.rows if row.is_as_expected] == [
        each.path for each in package.solutions
    ]


def test_each_wrong_answer_is_caught_by_several_cases(report):
    catches = {
        row.path: sum(cell.verdict is Verdict.WRONG_ANSWER for cell in row.cells)
        for row in report.rows
        if row.role == "wrong_answer"
    }
    assert catches
    assert {path: count for path, count in catches.items() if count < 3} == {}
