"""`ladder import_problem`: stores packages, all of them or none."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from judge.management.base import LadderCommand, UsageError, add_json_option
from judge.management.problem_argument import open_package
from judge.management.progress_bar import progress_bar
from judge.management.toolchains import default_workers, prepare_to_run
from problems.analysis.verification.engine import verify
from problems.definition.package import Package, PackageError
from problems.formats.kattis.reader import find_packages
from problems.store.publishing import PublishingError
from problems.store.storing import store_data_ahead, store_package
from sandbox.errors import SandboxError


class Command(LadderCommand):
    help = "Load problem packages, as drafts unless --publish is given."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "paths",
            metavar="PATH",
            nargs="+",
            type=Path,
            help="a package (folder, .zip or .kpp), or a folder of packages",
        )
        parser.add_argument(
            "--publish", action="store_true", help="verify them, and show them to learners at once"
        )
        parser.add_argument("--skip-verify", action="store_true", help="publish them unverified")
        add_json_option(parser)

    def handle(
        self, *, paths: list[Path], publish: bool, skip_verify: bool, json: bool, **_: Any
    ) -> None:
        prepare_to_run()
        packages = _read_all(paths)
        if publish and not skip_verify:
            packages = [_verified(package) for package in packages]
        for package in packages:
            store_data_ahead(package.cases)
        with transaction.atomic():
            items = [_store(package, publish) for package in packages]
        if json:
            self.write_json({"items": items})
            return
        for item in items:
            state = f"published as revision {item['revision']}" if publish else "stored as a draft"
            self.stdout.write(f"{item['slug']}: {item['cases']} cases, {state}.")
            for warning in item["warnings"]:
                self.stderr.write(f"{item['slug']}: warning: {warning}")


def _read_all(paths: list[Path]) -> list[Package]:
    try:
        found = {each.resolve(): each for path in paths for each in find_packages(path)}
    except (PackageError, OSError) as error:
        raise UsageError(error) from error
    packages: dict[str, Package] = {}
    for path in found.values():
        package = open_package(path)
        if packages.setdefault(package.slug, package) is not package:
            raise UsageError(f"{path}: another of these packages has the slug {package.slug}.")
    return list(packages.values())


def _verified(package: Package) -> Package:
    try:
        with progress_bar() as show:
            report = verify(package, default_workers(), show)
    except SandboxError as error:
        raise UsageError(f"{package.slug} cannot be verified here: {error}") from error
    if not report.ok:
        refusal = f"{package.slug} is not fit to publish, so nothing was stored:"
        raise CommandError("\n  ".join([refusal, *report.errors]))
    return replace(package, warnings=report.warnings)


def _store(package: Package, publish: bool) -> dict[str, Any]:
    try:
        problem = store_package(package, publish=publish)
    except PackageError as error:
        raise UsageError(f"{package.slug}: {error}") from error
    except PublishingError as error:
        raise CommandError(str(error)) from error
    published = problem.published_revision if publish else None
    return {
        "slug": package.slug,
        "cases": len(package.cases),
        "revision": published.number if published else None,
        "warnings": list(package.warnings),
    }
