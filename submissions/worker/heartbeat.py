"""The thread beside each job: it renews the lease, stores progress, and may call the job off.

Grading only sets a number, so it never waits for the database or Redis. A job that ends before
its first beat costs no write at all.
"""

import logging
import math
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import connection

from submissions.intake.availability import REPORT_EVERY, Report, store_report
from submissions.models import Job
from submissions.queue import leases
from submissions.queue.outages import is_outage
from submissions.queue.work import Work

_BEAT_SECONDS = 0.15
# Most verdicts take less, and a write beside them would only hold them up.
_FIRST_BEAT_SECONDS = 0.4
# What a job still gets once its worker is told to stop. `ladder up` waits five.
_LAST_SECONDS = 3
# An idle worker needs less than one beat to take a job, and then nobody has to give way.
_BEATS_TO_GIVE_WAY = 2

logger = logging.getLogger(__name__)


class LeaseLostError(Exception):
    """Another worker has the job now, so going on is a waste."""


class HandBackError(Exception):
    """The worker cannot go on with the job, which is not to blame. The text says why."""


class Pulse:
    def __init__(
        self, work: Work, languages: Collection[str], is_stopping: Callable[[], bool]
    ) -> None:
        self.work = work
        self._languages = languages
        self._is_stopping = is_stopping
        self._stop_at = math.inf
        self.ended = threading.Event()
        self._done = 0
        self._stored: int | None = None
        self._renewed_at = 0.0
        self._is_lost = False
        self._beats_in_the_way = 0

    def check(self) -> None:
        """Raises if the job is called off."""
        if self._is_lost:
            raise LeaseLostError
        if time.monotonic() > self._stop_at:
            raise HandBackError("The worker is stopping")
        if self._beats_in_the_way >= _BEATS_TO_GIVE_WAY:
            raise HandBackError("A job with a better claim to the worker waits")

    def on_progress(self, done: int) -> None:
        self.check()
        self._done = done

    @property
    def seconds_to_next_beat(self) -> float:
        return _FIRST_BEAT_SECONDS if self._stored is None else _BEAT_SECONDS

    def beat(self) -> None:
        done, now = self._done, time.monotonic()
        if self._is_stopping():
            is_spare = self.work.job.priority == Job.Priority.SPARE
            self._stop_at = min(self._stop_at, now if is_spare else now + _LAST_SECONDS)
        is_due = now - self._renewed_at >= settings.LEASE_SECONDS / leases.RENEWALS_A_LEASE
        if not self._is_lost and (is_due or done != self._stored):
            self._is_lost = not self.work.renew(done)
            self._stored, self._renewed_at = done, now
        is_in_the_way = leases.should_give_way(self.work.job, self._languages)
        is_in_the_way = is_in_the_way and self.work.may_give_way()
        self._beats_in_the_way = self._beats_in_the_way + 1 if is_in_the_way else 0


class Heartbeat:
    """One for each pool process. It also repeats the worker's report of its languages."""

    def __init__(self, worker_name: str, report: Report) -> None:
        self._worker_name = worker_name
        self._report = report
        self._reported_at = time.monotonic()
        self._pulse: Pulse | None = None
        self._started = threading.Event()
        threading.Thread(target=self._run, name="heartbeat", daemon=True).start()

    @contextmanager
    def beside(self, pulse: Pulse) -> Iterator[None]:
        self._pulse = pulse
        self._started.set()
        try:
            yield
        finally:
            self._pulse = None
            pulse.ended.set()

    def _run(self) -> None:
        while True:
            try:
                self._step()
            except Exception as error:
                is_fault = not is_outage(error)
                logger.error("The heartbeat will try again: %s", error, exc_info=is_fault)
                connection.close()
                time.sleep(1)

    def _step(self) -> None:
        if pulse := self._pulse:
            if not pulse.ended.wait(pulse.seconds_to_next_beat):
                pulse.beat()
        else:
            self._started.wait(REPORT_EVERY.seconds)
            self._started.clear()
        if time.monotonic() - self._reported_at >= REPORT_EVERY.seconds:
            store_report(self._worker_name, self._report)
            show_life("worker")
            self._reported_at = time.monotonic()


def show_life(part: str) -> None:
    """For a part that serves no port: the age of its file tells a health check that it works."""
    with suppress(OSError):
        (settings.DATA_DIR / f"{part}.alive").touch()
