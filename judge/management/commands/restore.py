"""`ladder restore`: makes the database what a backup holds, and brings it up to this release."""

import sys
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import DatabaseError

from judge.config.data_folder import discard_secret_key
from judge.config.environment import setting
from judge.hosting.backups.archive import BackupError, Reader
from judge.hosting.backups.restoring import restore_backup
from judge.hosting.preparing import migrate
from judge.management.base import LadderCommand, UsageError


class Command(LadderCommand):
    help = "Restore a backup, on SQLite or PostgreSQL. The site must be stopped."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", metavar="FILE", help="a backup, or - for standard input")
        parser.add_argument(
            "--replace", action="store_true", help="delete the data that the database holds"
        )

    def handle(self, *, source: str, replace: bool, **_: Any) -> None:
        try:
            with _opened(source) as file:
                reader = Reader(file)
                count = restore_backup(reader, replace=replace)
        except BackupError as error:
            raise UsageError(f"{error}\nNothing was changed.") from error
        except DatabaseError as error:
            raise UsageError(
                f"The database cannot be used: {error}\nNothing was changed. "
                "If it is damaged, restore into a new data folder or database."
            ) from error
        except OSError as error:
            raise UsageError(f"{source} cannot be read: {error.strerror}.") from error
        # With the old key, a reset link that was used since the backup would work again.
        discard_secret_key(settings.DATA_DIR)
        migrate()
        moment = reader.header.created_at
        self.stdout.write(
            f"Restored {count:,} rows, as they were at {moment:%Y-%m-%d %H:%M:%S} UTC. "
            "Everyone must log in again."
        )
        if setting("LADDER_SECRET_KEY"):
            self.stderr.write(
                "Give LADDER_SECRET_KEY a new value, or reset links that were used since then "
                "work again."
            )


def _opened(source: str) -> IO[bytes]:
    if source != "-":
        return Path(source).expanduser().open("rb")
    if sys.stdin.isatty():
        raise UsageError("Standard input is a terminal: redirect it, or name a file.")
    return sys.stdin.buffer
