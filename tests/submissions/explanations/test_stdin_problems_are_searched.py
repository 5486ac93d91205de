"""Contest packages get diagnosis and hardening from whatever can vouch for a new input."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from judge.results.serialising import submission_result
from problems.analysis.hardening.engine import harden, start_hardening
from problems.formats.kattis.adding_cases import write_cases
from problems.formats.kattis.reader import read_package
from problems.store.storing import store_package
from submissions.intake.submitting import submit
from submissions.models import Job
from tests.problems.formats.building import write_folder
from tests.support import addition
from tests.support.background import do_one

READ = "n = int(input())\nnumbers = list(map(int, input().split()))\n"
# It rounds, which the tolerance allows, and it drops signs.
UNSIGNED = READ + "print(f'{sum(map(abs, numbers)) / n:.3f} ', end='')\n"
MEAN = {
    "problem.yaml": "name: Mean\nvalidator_flags: float_tolerance 1e-2\n",
    "problem_statement/problem.en.md": "Print the mean.\n",
    "data/sample/1.in": "3\n1 2 7\n",
    "data/secret/1.in": "3\n-4 5 6\n",
    "submissions/accepted/mean.py": READ + "print(sum(numbers) / n)\n",
}
GRAMMAR = {
    "input_validators/mean.ctd": "INT(1, 9, n) NEWLINE REP(n, SPACE) INT(-9, 9) END NEWLINE EOF"
}
GENERATOR = {
    "rules.py": "def generate(rng, size):\n"
    "    numbers = [str(rng.randint(-9, 9)) for _ in range(1 + round(8 * size))]\n"
    "    return f\"{len(numbers)}\\n{' '.join(numbers)}\"\n",
    "practice.yaml": "generated: {count: 2, seed: 1}",
    "data/cases.yaml": "secret/made:\n  make: |\n    ['2', '8 9']\n",
}


def diagnosis_of(learner, folder, files):
    store_package(read_package(write_folder(folder / "mean", files)), publish=True)
    submission = submit(learner.id, "mean", "python", UNSIGNED)
    assert do_one(Job.Priority.VERDICT)
    do_one(Job.Priority.PROMPT)
    result = submission_result(learner, submission.id)
    assert (result.verdict, result.passed) == ("wrong_answer", 1)
    return result.diagnosis


@pytest.mark.slow
def test_with_an_input_validator_a_changed_sample_shows_the_mistake(learner, tmp_path):
    found = diagnosis_of(learner, tmp_path, MEAN | GRAMMAR)
    (text,) = found.input
    n, *numbers = map(int, text.split())
    assert text == f"{n}\n{' '.join(map(str, numbers))}\n"
    assert min(numbers) < 0
    assert found.expected == f"{sum(numbers) / n}\n"
    assert found.actual == f"{sum(map(abs, numbers)) / n:.3f} "


def test_with_nothing_to_vouch_for_an_input_no_diagnosis_is_queued(learner, tmp_path):
    assert diagnosis_of(learner, tmp_path, MEAN) is None


@pytest.mark.slow
def test_made_generated_and_hardened_cases_keep_the_tolerance(tmp_path):
    rounding = {"submissions/accepted/rounds.py": UNSIGNED.replace("map(abs, numbers)", "numbers")}
    folder = write_folder(tmp_path / "mean", MEAN | GENERATOR | rounding)
    package = read_package(folder)
    assert [case.name for case in package.cases][2:] == ["made", "generated/1", "generated/2"]
    report = harden(package, start_hardening(package, seconds=2))
    assert report.killed_before > 0 < len(report.cases)
    assert not any("rounds.py gets" in warning for warning in report.warnings)
    write_cases(folder, report.cases, package.task.style)
    cases = [*report.cases, *read_package(folder).cases]
    assert {case.validator_flags for case in cases} == {("float_tolerance", "1e-2")}


def test_rules_that_a_stdin_problem_kept_unused_do_not_come_to_life(db):
    kept = store_package(addition.package(), publish=False).revisions
    unused = store_package(addition.package(slug="other"), publish=False).revisions
    unused.update(signature=None)
    migration = import_module("problems.migrations.0005_unused_rules")
    migration.comment_out(apps, SimpleNamespace(connection=connection))
    assert kept.get().rules == addition.RULES
    assert "# def validate(a, b):" in unused.get().rules
    assert not unused.get().task.may_have_new_inputs
