"""The niced pool that does all work but verdicts, so that none of it holds one up."""

import fcntl
import logging
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from celery.platforms import set_pdeathsig  # type: ignore[attr-defined]

from sandbox.isolation import pool
from submissions.intake.availability import Report
from submissions.models import Job
from submissions.queue import leases
from submissions.worker.runner import Runner

NICENESS = 10
# One for long work, and one that is left for prompt work.
FEWEST_PROCESSES = 2
# A process that has grown past this is replaced once it is idle.
RENEW_PAST_KB = 150 * 1024

logger = logging.getLogger(__name__)


class Slots:
    """Bounds how many processes do long work. The kernel frees the slot of one that dies."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._file = os.memfd_create("slots")

    def take(self) -> bool:
        for slot in range(self._count):
            with suppress(BlockingIOError, PermissionError):
                fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, slot)
                return True
        return False

    def release(self) -> None:
        fcntl.lockf(self._file, fcntl.LOCK_UN)


class BackgroundRunner(Runner):
    """It keeps no sandbox warm, so an idle pool takes little memory."""

    def __init__(
        self, worker_name: str, report: Report, is_stopping: Callable[[], bool], slots: Slots
    ) -> None:
        super().__init__(worker_name, report, is_stopping)
        self._languages.append("")
        self._slots = slots
        self._in_turn = [Job.Priority.LONG, Job.Priority.FOLLOW_UP]

    def drain(self) -> None:
        try:
            super().drain()
        finally:
            self._slots.release()
            pool.shut_down()

    def _claim(self) -> Job | None:
        self._slots.release()
        claim = partial(leases.claim, self._worker_name, self._languages)
        if job := claim(Job.Priority.PROMPT):
            return job
        if not self._slots.take():
            return None
        # Either may go on for minutes, so neither waits for the other to end.
        self._in_turn.reverse()
        return next(filter(None, map(claim, [*self._in_turn, Job.Priority.SPARE])), None)


@contextmanager
def niced_fork(serve: Callable[[], int]) -> Iterator[None]:
    """Runs `serve` in a child that shares this process's memory. Neither outlives the other."""
    if not (child := os.fork()):
        try:
            set_pdeathsig("SIGKILL")
            os.nice(NICENESS)
            os._exit(serve())
        except Exception:
            logger.exception("The background pool failed.")
        finally:
            os._exit(1)

    is_leaving = False

    def watch() -> None:
        os.waitpid(child, 0)
        if not is_leaving:
            os.kill(os.getpid(), signal.SIGTERM)

    watcher = threading.Thread(target=watch, name="background", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        is_leaving = True
        if watcher.is_alive():
            os.kill(child, signal.SIGTERM)
        watcher.join()
