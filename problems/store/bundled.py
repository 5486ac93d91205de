"""Keeping the stored problems in step with the packages that ship in problems/catalogue."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from problems.definition.package import PackageError
from problems.errors import ProblemError
from problems.models import Problem
from problems.store.publishing import PublishingError
from problems.store.storing import store_package
from sandbox.errors import SandboxError

CATALOGUE = Path(__file__).parents[1] / "catalogue"
_MOST_READERS = 4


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


def load_catalogue(only: str | None = None) -> dict[str, str]:
    """Stores and publishes what is new or changed, unless it was edited here.

    An unchanged package is not read. Returns the reason for each slug that could not be loaded.
    """
    # The reader brings YAML and the sandbox, which a running web server has no use for.
    from problems.formats.kattis.reader import fingerprint, read_package

    wanted = chosen_slugs() if only is None else {only}
    packages = {slug: path for slug, path in bundled_packages().items() if slug in wanted}
    stored = Problem.objects.only("slug", "is_edited", "bundled_fingerprint").in_bulk(
        packages, field_name="slug"
    )
    outdated = {}
    for slug, path in packages.items():
        problem, current = stored.get(slug), fingerprint(path)
        if not (problem and (problem.is_edited or problem.bundled_fingerprint == current)):
            outdated[slug] = current

    failures = {}
    # Reading is mostly waiting for a sandbox. Storing stays on this thread and its connection.
    readers = ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), _MOST_READERS))
    try:
        readings = {slug: readers.submit(read_package, packages[slug]) for slug in outdated}
        for slug, current in outdated.items():
            try:
                package = readings.pop(slug).result()
                store_package(package, publish=True, bundled_fingerprint=current)
            except (PackageError, ProblemError, PublishingError, SandboxError) as error:
                failures[slug] = str(error)
    finally:
        readers.shutdown(cancel_futures=True)
    return failures
