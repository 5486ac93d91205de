"""Telling a database that is away or full from a statement that is wrong."""

import errno

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError

# Beginnings of SQLite's error names, and of PostgreSQL's SQLSTATE codes.
_FULL = ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE", "53100")
_AWAY = (
    *("SQLITE_BUSY", "SQLITE_IOERR", "SQLITE_CANTOPEN"),
    "08",  # The connection failed.
    "25006",  # It has become a standby.
    "25P03",  # It ended a transaction that stood idle.
    "53300",  # It has too many connections.
    "57P",  # It is stopping or starting.
)


def is_disk_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return isinstance(error, DatabaseError) and _code(error).startswith(_FULL)


def is_outage(error: BaseException) -> bool:
    """Whether the database failed in a way that says nothing of the work at hand."""
    if not isinstance(error, DatabaseError):
        return False
    if code := _code(error):
        return code.startswith((*_FULL, *_AWAY))
    return isinstance(error, OperationalError | InterfaceError)


def _code(error: DatabaseError) -> str:
    """Empty where no server answered."""
    cause = error.__cause__
    return getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
