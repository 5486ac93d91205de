"""Keeping the stored problems in step with the packages that ship in problems/catalogue."""

from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from problems.definition.package import PackageError
from problems.errors import ProblemError
from problems.models import Problem, Revision
from problems.store.drafts import locked
from problems.store.publishing import PublishingError
from problems.store.storing import fill_outline, store_data_ahead, store_outline, store_package
from sandbox.errors import SandboxError

CATALOGUE = Path(__file__).parents[1] / "catalogue"
LOADING_ERRORS = (PackageError, ProblemError, PublishingError, SandboxError)
# Each takes about a second, which so few may add to a start.
_MOST_READ_AT_ONCE = 6


def bundled_packages() -> dict[str, Path]:
    """By slug, which is the folder's name."""
    return {path.parent.name: path.parent for path in sorted(CATALOGUE.glob("*/problem.yaml"))}


def chosen_slugs() -> set[str]:
    """Of the bundled problems, those that this site wants."""
    bundled = set(bundled_packages())
    if settings.CATALOGUE is None:
        return bundled
    chosen = set(settings.CATALOGUE) - {"none"}
    if unknown := sorted(chosen - bundled):
        raise ImproperlyConfigured(
            f"LADDER_CATALOGUE names {unknown[0]}, which is not a bundled problem. "
            f"Give `none`, or some of: {', '.join(sorted(bundled))}."
        )
    return chosen


def is_catalogue_loaded() -> bool:
    slugs = chosen_slugs()
    return Problem.objects.filter(slug__in=slugs).count() == len(slugs)


def load_catalogue(
    only: str | None = None, defer: Callable[[list[int]], None] | None = None
) -> dict[str, str]:
    """Stores and publishes what is new or changed, unless it was edited here.

    Given `defer`, a large catalogue runs no code: new problems are stored as outlines, and `defer`
    gets the ids of those that wait for `prepare`. Returns why each slug could not be loaded.
    """
    # The reader brings YAML and the sandbox, which a running web server has no use for.
    from problems.formats.kattis.reader import fingerprint, read_outline, read_package

    wanted = chosen_slugs() if only is None else {only}
    packages = {slug: path for slug, path in bundled_packages().items() if slug in wanted}
    columns = "slug", "is_edited", "bundled_fingerprint"
    problems = Problem.objects.filter(slug__in=packages).only(*columns)
    stored = {each.slug: each for each in problems}
    outlined = set(Revision.objects.filter(is_outline=True).values_list("problem__slug", flat=True))
    is_deferred = defer is not None and only is None and len(packages) > _MOST_READ_AT_ONCE
    failures, waiting = {}, []
    for slug, path in packages.items():
        problem, current = stored.get(slug), fingerprint(path)
        if problem and not (slug in outlined or _is_outdated(problem, current)):
            continue
        try:
            if is_deferred:
                waiting.append((problem or store_outline(read_outline(path), current)).id)
            elif problem:
                prepare(problem)
            else:
                store_package(read_package(path), publish=True, bundled_fingerprint=current)
        except LOADING_ERRORS as error:
            failures[slug] = str(error)
    if defer and waiting:
        defer(waiting)
    return failures


def prepare(problem: Problem) -> None:
    """Brings a stored bundled problem up to its package. Raises one of LOADING_ERRORS.

    Several processes may do it at once: the first stores it, and the others find nothing to do.
    """
    from problems.formats.kattis.reader import fingerprint, read_package

    path = CATALOGUE / problem.slug
    current, outlines = fingerprint(path), problem.revisions.filter(is_outline=True)
    if not (outlines.exists() or _is_outdated(problem, current)):
        return
    package = read_package(path)
    store_data_ahead(package.cases)
    with locked(problem) as now:
        if outline := outlines.first():
            fill_outline(outline, package)
        if _is_outdated(now, current):
            store_package(package, publish=True, bundled_fingerprint=current)


def make_whole(revision: Revision) -> None:
    """For work that needs a revision's cases now, and cannot wait for its turn to be prepared."""
    if revision.is_outline:
        prepare(revision.problem)
        revision.refresh_from_db()


def _is_outdated(problem: Problem, current: str) -> bool:
    return not problem.is_edited and problem.bundled_fingerprint != current
