"""A command's PROBLEM: a stored problem's slug, or the path of a package."""

from collections.abc import Sequence
from pathlib import Path

from judge.management.base import UsageError
from judge.management.preparing import load_bundled
from problems.grading.errors import ProblemError
from problems.grading.task import Case, Task
from problems.models import Problem
from problems.packages.package import Package, PackageError
from problems.packages.reader import read_package
from problems.stored_cases import cases_of
from sandbox.errors import SandboxError


def open_problem(argument: str) -> tuple[Task, Sequence[Case]]:
    """Of a stored problem, the published revision, or else the draft."""
    load_bundled(only=argument)
    if problem := Problem.objects.named(argument).first():
        revision = problem.published_revision or problem.revisions.get(number=None)
        return revision.task, cases_of(revision)
    if not argument or not Path(argument).exists():
        raise UsageError(f"{argument!r} is neither a stored problem nor the path of a package.")
    package = open_package(Path(argument))
    cases = sorted(package.cases, key=lambda case: not case.is_sample)
    return package.task, [case.for_grading() for case in cases]


def open_package(path: Path) -> Package:
    try:
        return read_package(path)
    except (PackageError, ProblemError, SandboxError, OSError) as error:
        raise UsageError(f"{path}: {error}") from error
