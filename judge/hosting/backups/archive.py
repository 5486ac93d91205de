"""The backup file: gzip around JSON lines, written and read as a stream.

A header comes first. Then each table is an object followed by its rows, which are lists. A closing
object ends it. gzip's checksum covers all of it, and is checked when the end is read.
"""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import IO, Any, Final, Literal

from pydantic import AwareDatetime, BaseModel, ValidationError

FORMAT: Final = 2
_MAGIC = b"ladder backup\n"
_END = {"end": True}
_UNPACKING_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)
_CHUNK = 1 << 20

Row = Sequence[Any]


class BackupError(Exception):
    """Its text is for the operator."""


class DamagedError(BackupError):
    def __init__(self) -> None:
        super().__init__("The backup is damaged or cut short.")


class Header(BaseModel):
    """`migrations` say what shape the tables have. Format 1 also had the site's secret key."""

    format: Literal[1, 2] = FORMAT
    created_at: AwareDatetime
    migrations: list[tuple[str, str]]


class TableHeader(BaseModel):
    """`last_id` is the highest that the table has given out, to a deleted row too."""

    table: str
    columns: list[str]
    last_id: int | None


class Writer:
    def __init__(self, file: IO[bytes], header: Header) -> None:
        self._stream = gzip.GzipFile("", "wb", compresslevel=3, fileobj=file)
        self._stream.write(_MAGIC)
        self._encode = json.JSONEncoder(separators=(",", ":"), default=_as_json).encode
        self._write(header.model_dump())

    def add_table(self, header: TableHeader, rows: Iterable[Row]) -> int:
        """Returns how many rows it wrote."""
        self._write(header.model_dump())
        count = 0
        for row in rows:
            self._write(row)
            count += 1
        return count

    def finish(self) -> None:
        self._write(_END)
        self._stream.close()

    def _write(self, value: object) -> None:
        self._stream.write(f"{self._encode(value)}\n".encode())


def _as_json(value: object) -> object:
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, datetime):
        # SQLite's have no zone, and are in UTC.
        return (value if value.tzinfo else value.replace(tzinfo=UTC)).isoformat()
    if isinstance(value, timedelta):
        return value // timedelta(microseconds=1)
    return str(value)


def is_backup(file: IO[bytes]) -> bool:
    """Goes by its start alone."""
    return _starts_as_backup(gzip.GzipFile(fileobj=file, mode="rb"))


def _starts_as_backup(stream: gzip.GzipFile) -> bool:
    try:
        return stream.read(len(_MAGIC)) == _MAGIC
    except _UNPACKING_ERRORS:
        return False


class Reader:
    """Raises BackupError. Nothing that it gave is sound until `tables` has ended."""

    def __init__(self, file: IO[bytes]) -> None:
        self._stream = gzip.GzipFile(fileobj=file, mode="rb")
        if not _starts_as_backup(self._stream):
            raise BackupError("This is not a file that `ladder backup` wrote, or it is damaged.")
        fields = self._read()
        try:
            self.header = Header.model_validate(fields)
        except ValidationError as error:
            self.check_rest()
            if isinstance(fields, dict) and fields.get("format", FORMAT) not in (1, FORMAT):
                raise BackupError("The backup is from a later release: upgrade Ladder.") from error
            raise DamagedError from error
        self._next = self._read()

    def tables(self) -> Iterator[tuple[TableHeader, Iterator[list[Any]]]]:
        while self._next != _END:
            try:
                header = TableHeader.model_validate(self._next)
            except ValidationError as error:
                raise DamagedError from error
            yield header, self._rows()
        if self.check_rest():
            raise DamagedError

    def check_rest(self) -> int:
        """Reads on to the checksum, and returns how many bytes were left."""
        try:
            return sum(map(len, iter(lambda: self._stream.read(_CHUNK), b"")))
        except _UNPACKING_ERRORS as error:
            raise DamagedError from error

    def _rows(self) -> Iterator[list[Any]]:
        while isinstance(line := self._read(), list):
            yield line
        self._next = line

    def _read(self) -> Any:
        try:
            return json.loads(self._stream.readline())
        except (*_UNPACKING_ERRORS, ValueError, RecursionError) as error:
            raise DamagedError from error
