"""What holds for every bundled problem, through the real grader."""

from pathlib import Path

import pytest

import problems
from problems.grading.grader import grade, run_cases
from problems.grading.results import Verdict
from problems.packages.reader import find_packages
from sandbox.languages import LANGUAGES

CATALOGUE = Path(problems.__file__).with_name("catalogue")
PACKAGES = find_packages(CATALOGUE)
CRASHES = {Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT_EXCEEDED}
VERDICTS = {
    "accepted": {Verdict.ACCEPTED},
    "time_limit_exceeded": {Verdict.TIME_LIMIT_EXCEEDED},
    "run_time_error": CRASHES,
    "brute_force": {Verdict.TIME_LIMIT_EXCEEDED, *CRASHES},
    "rejected": {Verdict.WRONG_ANSWER, Verdict.TIME_LIMIT_EXCEEDED, *CRASHES},
}


def solutions_in(*folders):
    return [
        pytest.param(path, f"{folder}/{file.name}", id=f"{path.name}/{folder}/{file.name}")
        for path in PACKAGES
        for folder in folders
        for file in sorted(path.glob(f"submissions/{folder}/*.*"))
    ]


def judged_by(judge, package, solution_path):
    (solution,) = (each.solution for each in package.solutions if each.path == solution_path)
    return judge(package.task, [case.for_grading() for case in package.cases], solution)


@pytest.mark.parametrize("path", PACKAGES, ids=lambda path: path.name)
def test_a_bundled_package_is_complete(read_once, path):
    package = read_once(path)
    assert package.slug == path.name
    assert package.warnings == ()
    assert package.topics
    assert "\n## Constraints\n" in package.statement
    accepted = [each for each in package.solutions if each.path.startswith("accepted/")]
    assert {each.solution.language for each in accepted} == set(LANGUAGES)
    explained = {solution for trap in package.traps for solution in trap.solutions}
    assert explained == {each.path for each in package.solutions if each not in accepted}
    assert len({case.data.input for case in package.cases}) == len(package.cases)
    for case in package.cases:
        assert case.is_generated or (case.description and (case.is_sample or case.hint)), case.name


@pytest.mark.parametrize(("path", "solution"), solutions_in(*VERDICTS))
def test_a_solution_gets_the_verdict_of_its_folder(read_once, path, solution):
    result = judged_by(grade, read_once(path), solution)
    assert result.verdict in VERDICTS[solution.split("/")[0]], result.message


@pytest.mark.parametrize(("path", "solution"), solutions_in("wrong_answer"))
def test_a_wrong_answer_is_caught_by_several_cases_and_fails_no_other_way(
    read_once, path, solution
):
    verdicts = [case.verdict for case in judged_by(run_cases, read_once(path), solution).cases]
    assert set(verdicts) <= {Verdict.ACCEPTED, Verdict.WRONG_ANSWER}
    assert verdicts.count(Verdict.WRONG_ANSWER) >= 3
