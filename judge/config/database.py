"""How Django connects to SQLite or PostgreSQL."""

from operator import methodcaller
from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured
from django.db import connection


def database_settings(url: str, data_folder: Path) -> dict[str, Any]:
    database: dict[str, Any]
    if not url:
        database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_folder / "ladder.sqlite3"}
    elif url.startswith(("postgres://", "postgresql://", "sqlite://")):
        database = environ.Env.db_url_config(url)
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
    options: dict[str, Any]
    if database["ENGINE"].endswith("sqlite3"):
        options = {"transaction_mode": "IMMEDIATE", "timeout": 30}
        database["CONN_MAX_AGE"] = None
    else:
        # The last of 200 people who submit at once may wait ten seconds for a connection.
        pool: dict[str, Any] = {"min_size": 1, "max_size": 10, "timeout": 20}
        # Its pauses between tries would double to minutes. It gives up early and starts afresh.
        pool |= {"reconnect_timeout": 2, "reconnect_failed": methodcaller("check")}
        options = {"pool": pool, "connect_timeout": 5}
        database["ENGINE"] = "judge.config.postgresql"
    return database | {"OPTIONS": options | database.get("OPTIONS", {})}


def release_connection() -> None:
    """A request that is about to wait must not hold one of the pool's few connections."""
    if getattr(connection, "pool", None) and not connection.in_atomic_block:
        connection.close()


def execute(statement: str, *parameters: Any) -> Any:
    """Returns the first value that it selects, if any."""
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters or None)
        row = cursor.fetchone() if cursor.description else None
        return row[0] if row else None
