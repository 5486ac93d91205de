"""What backups do differently on SQLite and PostgreSQL. Rows pass one at a time, on both."""

import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from django.db import OperationalError, connection, transaction

from judge.config.database import execute
from judge.hosting.backups.archive import BackupError, Row
from judge.hosting.backups.schema import Table, existing_tables

# For connections that are being closed.
_SECONDS_TO_LEAVE = 2


class InUseError(BackupError):
    def __init__(self) -> None:
        super().__init__("The database is in use. Stop every part of Ladder, then restore.")


class Database(ABC):
    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """All reads inside see one moment, and no writer waits for them."""

    @abstractmethod
    def read_rows(self, table: Table) -> Generator[Row, None, None]: ...

    @abstractmethod
    def last_id(self, table: Table) -> int | None: ...

    @abstractmethod
    def sole_transaction(self) -> AbstractContextManager[None]:
        """Undoes changes to tables too. Raises InUseError if anyone else is connected."""

    @abstractmethod
    def drop(self, names: list[str]) -> None: ...

    @abstractmethod
    def write_rows(self, table: Table, columns: list[str], rows: Iterable[Row]) -> None: ...

    @abstractmethod
    def set_last_id(self, table: Table, last_id: int) -> None: ...


class _SQLite(Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        # The site's own transactions start by taking the write lock.
        execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()

    def read_rows(self, table: Table) -> Generator[Row, None, None]:
        with connection.wrap_database_errors:
            yield from connection.connection.execute(_select(table))

    def last_id(self, table: Table) -> int | None:
        last: int | None = execute("SELECT seq FROM sqlite_sequence WHERE name = %s", table.name)
        return last or None

    @contextmanager
    def sole_transaction(self) -> Iterator[None]:
        try:
            execute(f"PRAGMA busy_timeout={1000 * _SECONDS_TO_LEAVE}")
            try:
                # In this mode, even an idle connection of another process denies the lock.
                execute("PRAGMA journal_mode=WAL")
                execute("PRAGMA locking_mode=EXCLUSIVE")
                execute("BEGIN EXCLUSIVE")
                execute("COMMIT")
            except OperationalError as error:
                if "locked" in str(error):
                    raise InUseError from error
                raise
            # Tables can be altered inside a transaction only if this comes before it.
            connection.disable_constraint_checking()
            with transaction.atomic():
                yield
        finally:
            connection.close()

    def drop(self, names: list[str]) -> None:
        for name in names:
            execute(f"DROP TABLE {quoted(name)}")

    def write_rows(self, table: Table, columns: list[str], rows: Iterable[Row]) -> None:
        places = ", ".join("?" * len(columns))
        statement = f"INSERT INTO {quoted(table.name)} ({quoted(*columns)}) VALUES ({places})"
        with connection.wrap_database_errors:
            connection.connection.executemany(statement, rows)

    def set_last_id(self, table: Table, last_id: int) -> None:
        execute("DELETE FROM sqlite_sequence WHERE name = %s", table.name)
        execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", table.name, last_id)


class _PostgreSQL(Database):
    def __init__(self) -> None:
        # With a pool, this process's spare connections would look like a running site's.
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        connection.settings_dict["OPTIONS"].pop("pool", None)
        # The site's limits suit requests, not a pass over all its data.
        for limit in ("statement_timeout", "idle_in_transaction_session_timeout", "lock_timeout"):
            execute(f"SET {limit} = 0")

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        names = existing_tables()
        with transaction.atomic():
            execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # A table that a migration rewrote meanwhile would look empty.
            execute(f"LOCK TABLE {quoted(*names)} IN ACCESS SHARE MODE")
            yield

    def read_rows(self, table: Table) -> Generator[Row, None, None]:
        with connection.wrap_database_errors, connection.connection.cursor() as cursor:
            yield from cursor.stream(_select(table))

    def last_id(self, table: Table) -> int | None:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
        last: int | None = execute(query, quoted(table.name), table.id_column)
        return last

    @contextmanager
    def sole_transaction(self) -> Iterator[None]:
        deadline = time.monotonic() + _SECONDS_TO_LEAVE
        while execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND usename = session_user AND backend_type = 'client backend'"
            " AND pid <> pg_backend_pid()"
        ):
            if time.monotonic() > deadline:
                raise InUseError
            time.sleep(0.1)
        with transaction.atomic():
            yield
            # Until then the planner takes every table for empty.
            execute(f"ANALYZE {quoted(*existing_tables())}")

    def drop(self, names: list[str]) -> None:
        if names:
            execute(f"DROP TABLE {quoted(*names)}")

    def write_rows(self, table: Table, columns: list[str], rows: Iterable[Row]) -> None:
        statement = f"COPY {quoted(table.name)} ({quoted(*columns)}) FROM STDIN"
        with (
            connection.wrap_database_errors,
            connection.connection.cursor() as cursor,
            cursor.copy(statement) as copy,
        ):
            for row in rows:
                copy.write_row(row)

    def set_last_id(self, table: Table, last_id: int) -> None:
        query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
        execute(query, quoted(table.name), table.id_column, last_id)


def open_database() -> Database:
    return _SQLite() if connection.vendor == "sqlite" else _PostgreSQL()


def quoted(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def _select(table: Table) -> str:
    return f"SELECT {quoted(*table.converters)} FROM {quoted(table.name)}"
