"""Writing a backup of a site that may be running."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from django.utils import timezone

from judge.hosting.backups import schema
from judge.hosting.backups.archive import BackupError, Header, TableHeader, Writer, is_backup
from judge.hosting.backups.databases import open_database


def write_backup(file: IO[bytes]) -> int:
    """Returns how many rows it holds. It takes the tables as they are, and migrates nothing."""
    database, count = open_database(), 0
    with database.snapshot():
        names = schema.applied_migrations()
        tables = schema.tables_after(schema.plan_of(names, "The database"))
        writer = Writer(file, Header(created_at=timezone.now(), migrations=names))
        for _, table in sorted(tables.items()):
            last_id = database.last_id(table) if table.id_column else None
            header = TableHeader(table=table.name, columns=list(table.converters), last_id=last_id)
            with closing(database.read_rows(table)) as rows:
                count += writer.add_table(header, () if table.name in schema.WAYS_IN else rows)
    writer.finish()
    return count


@contextmanager
def backup_file(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the name `path` only once it is whole and on the disk."""
    if path.exists():
        _check_replaceable(path)
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=".ladder-", suffix=".partial")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def _check_replaceable(path: Path) -> None:
    if not path.is_file():
        raise BackupError(f"{path} is not a plain file. To write to a pipe, give `-`.")
    if not path.stat().st_size:
        return
    with path.open("rb") as file:
        if not is_backup(file):
            raise BackupError(f"{path} exists and is not a backup, so it is left alone.")
    if not schema.holds_data():
        raise BackupError(
            f"This site is empty, so the backup {path} is left alone. "
            "Check LADDER_DATA_DIR and DATABASE_URL."
        )
