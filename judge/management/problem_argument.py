"""A command's PROBLEM: a stored problem's slug, or the path of a package."""

from collections.abc import Sequence
from pathlib import Path

from judge.hosting.preparing import load_bundled
from judge.management.base import UsageError
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.case import Case
from problems.definition.package import BadCasesError, Package, PackageError
from problems.errors import ProblemError
from problems.formats.kattis.reader import read_package
from problems.models import Problem, Revision
from problems.store.loading import load_package, newest_revision
from problems.store.stored_cases import cases_of
from problems.store.visible import visible_problem_of
from sandbox.errors import SandboxError


def find_stored(slug: str) -> Problem:
    if problem := _stored(slug):
        return problem
    raise UsageError(f"There is no stored problem {slug!r}.")


def open_problem(argument: str) -> tuple[VisibleProblem, Sequence[Case]]:
    """Of a stored problem, the published revision, or else the draft."""
    if problem := _stored(argument):
        revision = problem.published_revision or problem.revisions.get(number=None)
        return visible_problem_of(revision), cases_of(revision)
    package = open_package(_path(argument))
    cases = sorted(package.cases, key=lambda case: not case.is_sample)
    return VisibleProblem.of_package(package), cases


def open_whole(argument: str) -> tuple[Package, Revision | None]:
    """Of a stored problem, the draft if there is one. Lets BadCasesError through."""
    if problem := _stored(argument):
        revision = newest_revision(problem)
        return load_package(revision), revision
    try:
        return open_package(_path(argument)), None
    except UsageError as error:
        if isinstance(error.__cause__, BadCasesError):
            raise error.__cause__ from None
        raise


def _stored(slug: str) -> Problem | None:
    failures = load_bundled(only=slug)
    if failures and Problem.objects.filter(slug=slug, published_revision__is_outline=True).exists():
        raise UsageError(f"The hidden cases of {slug} cannot be made here: {failures[slug]}")
    return Problem.objects.named(slug).first()


def _path(argument: str) -> Path:
    if not argument or not Path(argument).exists():
        raise UsageError(f"{argument!r} is neither a stored problem nor the path of a package.")
    return Path(argument)


def open_package(path: Path) -> Package:
    try:
        return read_package(path)
    except (PackageError, ProblemError, SandboxError, OSError) as error:
        raise UsageError(f"{path}: {error}") from error
