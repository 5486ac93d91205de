"""What the queue asks of each kind of job, and the fenced steps that it takes with one."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from django.db import transaction

from submissions.models import Job
from submissions.queue import leases, tallies
from submissions.queue.events import FINISHED, PROGRESSED, announce
from submissions.queue.log_topics import logging_about

MOST_FAILURES = 3

logger = logging.getLogger(__name__)


class Work(ABC):
    """A job with its target loaded. The `store` methods run inside the fence's transaction."""

    topic: str
    # `perform` sets it after a slice of long work. `store_result` then stores how far it came.
    has_more = False
    # For the log and the metrics. `perform` may set it, to a verdict for one.
    ending = tallies.DONE

    def __init__(self, job: Job) -> None:
        """Raises ObjectDoesNotExist if the target is gone."""
        self.job = job

    @abstractmethod
    def perform(self, on_progress: Callable[[int], None]) -> None:
        """Does the work and keeps the result in memory. It may be done more than once."""

    @abstractmethod
    def store_result(self) -> None: ...

    @abstractmethod
    def store_progress(self, done: int | None) -> None:
        """None means that it is waiting again."""

    @abstractmethod
    def store_abandonment(self, message: str) -> None: ...

    @property
    def log_level(self) -> int:
        """A new site's hundreds of spare jobs would bury the admin's first link."""
        return logging.DEBUG if self.job.priority == Job.Priority.SPARE else logging.INFO

    def may_give_way(self) -> bool:
        """Asked from another thread, when the queue wants this job's process for another."""
        return True

    def renew(self, done: int) -> bool:
        """False, here and below, if the job has changed hands: then nothing is stored."""
        return self._fenced(leases.renew, lambda: self.store_progress(done), PROGRESSED)

    def store_early(self, store: Callable[[], None]) -> bool:
        """For a part of the result that is of use before the rest is done."""
        return self._fenced(leases.renew, store, PROGRESSED)

    def finish(self) -> bool:
        if self.has_more:
            return self._fenced(leases.requeue, self.store_result, PROGRESSED)
        return self._fenced(leases.finish, self.store_result, FINISHED, self.ending)

    def abandon(self, message: str) -> bool:
        with logging_about(self.topic):
            logger.error("Giving up: %s", message)
        store = partial(self.store_abandonment, message)
        return self._fenced(leases.finish, store, FINISHED, tallies.ABANDONED)

    def hand_back(self) -> bool:
        """Counts no failure, as the job is not to blame."""
        return self._fenced(leases.release, partial(self.store_progress, None), PROGRESSED)

    def retry_or_abandon(self) -> bool:
        if self.job.failures + 1 >= MOST_FAILURES:
            return self.abandon(
                f"The judge failed {MOST_FAILURES} times on this. It does not count against you."
            )
        store = partial(self.store_progress, None)
        return self._fenced(leases.release_after_failure, store, PROGRESSED, tallies.RETRIED)

    def _fenced(
        self, step: Callable[[Job], bool], store: Callable[[], None], change: str, ending: str = ""
    ) -> bool:
        with logging_about(self.topic), transaction.atomic():
            if not step(self.job):
                return False
            if ending:
                self._count(ending)
            store()
        transaction.on_commit(lambda: announce(self.topic, change))
        return True

    def _count(self, ending: str) -> None:
        milliseconds = tallies.age_ms(self.job)
        tallies.count_job(self.job, ending, milliseconds)

        @transaction.on_commit
        def log() -> None:
            with logging_about(self.topic):
                kind = self.job.kind.title()
                logger.log(self.log_level, "%s: %s after %d ms.", kind, ending, milliseconds)
