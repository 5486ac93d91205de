"""`ladder import_cases`: adds a file's cases to a draft as hidden ones, all of them or none."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from judge.management.base import LadderCommand, UsageError, add_json_option
from judge.management.problem_argument import find_stored
from judge.management.toolchains import prepare_to_run
from problems.analysis.new_cases import complete_cases
from problems.definition.package import PackageError
from problems.formats.cases import read_case_file
from problems.store.cases import add_cases
from problems.store.loading import newest_revision
from problems.store.uploads import fill_in, replace_cases
from problems.wording import counted
from sandbox.errors import SandboxError


class Command(LadderCommand):
    help = "Add hidden cases to a problem's draft from a zip, CSV, .xlsx or JSON file."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="remove the draft's hidden cases first"
        )
        add_json_option(parser)

    def handle(self, *, slug: str, file: Path, json: bool, **options: Any) -> None:
        prepare_to_run()
        problem = find_stored(slug)
        revision = newest_revision(problem)
        try:
            uploaded = read_case_file(file, revision.task)
            rows = fill_in(
                revision, uploaded, is_replacing=options["replace"], may_add_samples=False
            )
            cases = complete_cases(revision.task, revision.reference, rows)
        except OSError as error:
            raise UsageError(f"{file}: {error.strerror}") from error
        except (PackageError, SandboxError) as error:
            raise UsageError(error) from error
        addition = (replace_cases if options["replace"] else add_cases)(problem, cases)
        if json:
            self.write_json(asdict(addition))
            return
        for double in addition.doubles:
            self.stdout.write(f"Left out as a duplicate: {double}")
        self.stdout.write(f"{slug}: added {counted(addition.added, 'case')} to the draft.")
