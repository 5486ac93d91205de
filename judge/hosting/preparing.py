"""Making a data folder ready, safely, however many processes start at once."""

import fcntl
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from judge.config.database import execute
from problems.store.bundled import load_catalogue

# Any number does, if nothing else in the database uses it.
_ADVISORY_LOCK = int.from_bytes(b"ladder")

logger = logging.getLogger(__name__)


def migrate() -> None:
    with alone():
        if connection.vendor == "sqlite":
            # It is kept in the file, so no later connection pays for asking.
            execute("PRAGMA journal_mode=WAL")
            _keep_database_private()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def load_bundled(only: str | None = None) -> dict[str, str]:
    # It brings YAML, which most commands have no use for.
    from problems.lessons.bundled import load_lessons_and_lists

    with alone():
        # First, as the site counts as ready once its problems are there.
        if only is None:
            load_lessons_and_lists()
        failures = load_catalogue(only, defer=_queue_preparation)
    for slug, reason in failures.items():
        logger.warning("The bundled problem %s could not be loaded here: %s", slug, reason)
    return failures


def _queue_preparation(problem_ids: list[int]) -> None:
    # It brings Celery, which would slow every start that has nothing to queue.
    from submissions.preparation import queue_preparation

    queue_preparation(problem_ids)


@contextmanager
def alone() -> Iterator[None]:
    if connection.vendor == "postgresql":
        execute(f"SELECT pg_advisory_lock({_ADVISORY_LOCK})")
        try:
            yield
        finally:
            execute(f"SELECT pg_advisory_unlock({_ADVISORY_LOCK})")
    else:
        with (settings.DATA_DIR / "prepare.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield


def _keep_database_private() -> None:
    """It holds live logins, and a data folder that the operator made may be open to all."""
    for path in settings.DATA_DIR.glob("ladder.sqlite3*"):
        with suppress(OSError):
            path.chmod(0o600)
