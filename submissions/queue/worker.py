"""A Celery worker whose pool processes each hold a Runner."""

import ctypes
import gc
import logging
import warnings
from multiprocessing.sharedctypes import RawValue
from typing import Any

from celery import signals
from celery.exceptions import SecurityWarning
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from kombu import Connection

from sandbox import cgroups, pool
from submissions.availability import Report
from submissions.queue.broker import WAKE_TASK, app, queue_name
from submissions.queue.runner import Runner, languages_in

logger = logging.getLogger(__name__)


class _PromptConsumer(Consumer):
    """Celery's own waits up to 30 s between tries to reach Redis, and has no setting for that."""

    def ensure_connected(self, conn: Connection) -> Connection:
        def complain(error: BaseException, interval: float) -> None:
            logger.warning("The worker cannot reach Redis, and will try again: %s", error)

        return conn.ensure_connection(
            complain, interval_start=0, interval_step=1, interval_max=3, callback=maybe_shutdown
        )


def run_worker(name: str, report: Report, processes: int) -> int:
    """Returns an exit status. On SIGTERM each process finishes the job that it holds."""
    languages = languages_in(report)
    stopping = RawValue(ctypes.c_bool, False)
    runner: Runner

    @app.task(name=WAKE_TASK)
    def wake() -> None:
        runner.drain()

    @signals.worker_process_init.connect(weak=False)
    def start_process(**_: Any) -> None:
        nonlocal runner
        runner = Runner(name, report, is_stopping=lambda: stopping.value)

    @signals.worker_process_shutdown.connect(weak=False)
    def end_process(**_: Any) -> None:
        pool.shut_down()

    @signals.worker_shutting_down.connect(weak=False)
    def take_no_more(**_: Any) -> None:
        stopping.value = True

    @signals.worker_ready.connect(weak=False)
    def say_ready(**_: Any) -> None:
        logger.info("Worker %s judges %s, %d at a time.", name, ", ".join(languages), processes)

    # With any receiver here, Celery leaves the site's logging as it is.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    # Under root, solutions run as another user, and no message is ever unpickled.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    connection_created.connect(_commit_without_waiting_for_the_disk)
    cgroups.remove_abandoned()
    _prepare_to_fork()
    worker = app.Worker(
        hostname=f"ladder@{name}",
        queues=[queue_name(language) for language in languages],
        concurrency=processes,
        pool="prefork",
        consumer_cls=_PromptConsumer,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


def _commit_without_waiting_for_the_disk(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """A power cut may undo a worker's last commits. That brings their jobs back, so it is safe."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous=NORMAL" if is_sqlite else "SET synchronous_commit=off")


def _prepare_to_fork() -> None:
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()
    # The collector would write to every object, and so unshare the pages of the pool processes.
    gc.freeze()
