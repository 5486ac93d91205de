"""The bundled problems that people know by other names, each with a brute force of its own."""

import pytest

from problems.definition.case import Case, CaseData
from problems.definition.study_material import Study
from problems.grading.grader import run_cases
from problems.grading.reference import compute_answers
from problems.grading.results import Verdict
from problems.grading.rules import Rules
from problems.store.bundled import bundled_packages

pytestmark = pytest.mark.slow

FOLDERS = {
    slug: folder
    for slug, folder in bundled_packages().items()
    if any(folder.glob("submissions/*/brute_force.py"))
}


@pytest.fixture(scope="module", params=FOLDERS)
def package(request, read_once):
    return read_once(FOLDERS[request.param])


def test_it_says_where_it_is_known_from(package):
    study = Study.model_validate(package.study)
    assert study.link.title.startswith("LeetCode ")
    assert study.also_called
    assert 2 <= len(study.hints) <= 4


def test_every_accepted_solution_agrees_with_the_brute_force(package):
    task = package.task
    (brute_force,) = (each for each in package.solutions if each.name == "brute_force.py")
    assert brute_force != package.reference
    with Rules(task) as rules:
        made = rules.generate([(f"agreement/{number}", number / 600) for number in range(200)])
        inputs = list(dict.fromkeys(made))
        assert set(rules.validate(inputs)) == {None}
    assert len(inputs) >= 100
    answered = map(CaseData, inputs, compute_answers(task, brute_force, inputs))
    cases = [Case("small", each, is_sample=True) for each in answered]
    for each in package.solutions:
        if each.is_accepted and each != brute_force:
            assert run_cases(task, cases, each).verdict == Verdict.ACCEPTED, each.path
