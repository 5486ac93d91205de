"""Restoring a backup, in one transaction: its tables are built as they were, then filled."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection

from judge.config.database import execute
from judge.hosting.backups import schema
from judge.hosting.backups.archive import BackupError, DamagedError, Reader, Row
from judge.hosting.backups.databases import Database, open_database, quoted
from judge.hosting.preparing import alone


def restore_backup(reader: Reader, *, replace: bool) -> int:
    """Returns how many rows it restored. Migrate afterwards. If it raises, nothing has changed."""
    database = open_database()
    with alone(), database.sole_transaction():
        if not replace and schema.holds_data():
            raise BackupError(
                f"The database {connection.settings_dict['NAME']} holds data. "
                "To delete all of it and restore the backup, add --replace."
            )
        try:
            return _restore(database, reader)
        except (BackupError, DataError, IntegrityError) as error:
            # Damage can look like anything, and only the checksum tells.
            reader.check_rest()
            if isinstance(error, BackupError):
                raise
            raise BackupError(f"The database refuses what the backup holds: {error}") from error


def _restore(database: Database, reader: Reader) -> int:
    plan = schema.plan_of(reader.header.migrations, "The backup")
    tables, count = schema.tables_after(plan), 0
    database.drop(schema.existing_tables())
    schema.create_tables(plan)
    for name in tables:
        # A migration may have put rows in.
        execute(f"DELETE FROM {quoted(name)}")
    for header, rows in reader.tables():
        table = tables.pop(header.table, None)
        if table is None or sorted(header.columns) != sorted(table.converters):
            raise DamagedError
        converters = [table.converters[column] for column in header.columns]
        database.write_rows(table, header.columns, _converted(rows, converters))
        if table.name in schema.WAYS_IN:
            # Whoever has a copy of a backup of format 1 could use them.
            execute(f"DELETE FROM {quoted(table.name)}")
        if header.last_id:
            database.set_last_id(table, header.last_id)
        count += execute(f"SELECT count(*) FROM {quoted(table.name)}")
    if tables:
        raise DamagedError
    connection.check_constraints()
    return count


def _converted(rows: Iterable[list[Any]], converters: list[schema.Convert]) -> Iterator[Row]:
    for row in rows:
        try:
            pairs = zip(converters, row, strict=True)
            converted = [None if value is None else convert(value) for convert, value in pairs]
        except (TypeError, ValueError, ValidationError) as error:
            raise DamagedError from error
        yield converted
