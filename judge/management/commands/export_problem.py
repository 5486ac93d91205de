"""`ladder export_problem`: writes a problem's newest state as a package."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from judge.hosting.preparing import migrate
from judge.management.base import LadderCommand, UsageError, add_json_option
from judge.management.problem_argument import find_stored
from problems.definition.package import PackageError
from problems.formats.kattis.writer import write_package
from problems.store.loading import load_package, newest_revision


class Command(LadderCommand):
    help = "Write a problem, with its draft, as a package."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("folder", metavar="FOLDER", type=Path, help="the package's root")
        add_json_option(parser)

    def handle(self, *, slug: str, folder: Path, json: bool, **_: Any) -> None:
        migrate()
        revision = newest_revision(find_stored(slug))
        package = load_package(revision)
        try:
            write_package(package, folder)
        except PackageError as error:
            raise UsageError(error) from error
        if json:
            self.write_json(
                {"slug": slug, "cases": len(package.cases), "revision": revision.number}
            )
        else:
            self.stdout.write(f"{slug}: {revision}, {len(package.cases)} cases, is in {folder}")
