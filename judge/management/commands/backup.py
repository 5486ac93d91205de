"""`ladder backup`: the whole site in one file, while it runs."""

import os
import signal
import stat
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError, connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from judge.hosting.backups.archive import BackupError
from judge.hosting.backups.saving import backup_file, write_backup
from judge.hosting.backups.schema import applied_migrations
from judge.hosting.preparing import migrate
from judge.management.base import LadderCommand, UsageError


class Command(LadderCommand):
    help = "Write the whole site to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target",
            metavar="FILE",
            nargs="?",
            default=".",
            help="a file, a folder for a dated one, or - for standard output (default: .)",
        )

    def handle(self, *, target: str, **_: Any) -> None:
        # Leaving by an exception removes the unfinished file.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        try:
            # An older database is saved as it is, so that a backup can come before an upgrade.
            if not applied_migrations():
                migrate()
            if target == "-":
                self._to_standard_output()
            else:
                self._to_file(_path_of(target))
        except BackupError as error:
            raise UsageError(error) from error
        except DatabaseError as error:
            raise UsageError(f"The database cannot be read: {error}") from error
        except OSError as error:
            raise CommandError(
                f"The backup cannot be written to {target}: {error.strerror}."
            ) from error

    def _to_standard_output(self) -> None:
        if sys.stdout.isatty():
            raise UsageError("Standard output is a terminal: redirect it, or name a file.")
        # A file that the shell has made for it is readable by all.
        status = os.fstat(sys.stdout.fileno())
        if stat.S_ISREG(status.st_mode) and status.st_uid == os.geteuid():
            os.fchmod(sys.stdout.fileno(), 0o600)
        write_backup(sys.stdout.buffer)
        sys.stdout.buffer.flush()

    def _to_file(self, path: Path) -> None:
        if not path.parent.is_dir():
            raise UsageError(f"There is no folder {path.parent}.")
        with backup_file(path) as file:
            count = write_backup(file)
        size = filesizeformat(path.stat().st_size).replace("\N{NO-BREAK SPACE}", " ")
        source = connection.settings_dict["NAME"]
        self.stdout.write(f"Saved {count:,} rows of {source} in {path} ({size}).")


def _path_of(target: str) -> Path:
    path = Path(target).expanduser().resolve()
    if path.is_dir() or target.endswith("/"):
        return path / f"ladder-{timezone.now():%Y%m%d-%H%M%S}.backup"
    return path
