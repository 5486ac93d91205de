"""What Ladder's commands share: exit statuses, --json and counts."""

import json
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

FAILED = 1
BAD_USAGE = 2


class UsageError(CommandError):
    def __init__(self, message: object) -> None:
        super().__init__(str(message), returncode=BAD_USAGE)


class LadderCommand(BaseCommand):
    # The checks would import every page, in workers too.
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def execute(self, *arguments: Any, **options: Any) -> str | None:
        try:
            return super().execute(*arguments, **options)
        except CommandError as error:
            if options.get("json"):
                self.write_json({"detail": str(error)})
            self.stderr.write(str(error))
            raise SystemExit(error.returncode) from error

    def write_json(self, value: dict[str, Any]) -> None:
        self.stdout.write(json.dumps(value))


def add_json_option(parser: CommandParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_count(parser: ArgumentParser, flag: str, default: int, most: int, meaning: str) -> None:
    def count(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a number from 1 to {most}")
        return int(text)

    parser.add_argument(
        flag, type=count, default=default, metavar="N", help=f"{meaning} (default: {default})"
    )
