"""What a pool process does when it is woken: it takes jobs until none is left."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from django.db import Error as DatabaseError
from django.db import connection

from sandbox.isolation.interruption import interruptible
from submissions.intake.availability import Report
from submissions.models import Job
from submissions.queue import leases
from submissions.queue.log_topics import logging_about
from submissions.queue.outages import is_outage
from submissions.queue.work import Work
from submissions.worker.handover import handing_over, taking_over
from submissions.worker.heartbeat import HandBackError, Heartbeat, LeaseLostError, Pulse
from submissions.worker.kinds import open_work
from submissions.worker.warmth import Warmth

_OUTAGE_PAUSE_SECONDS = 1

logger = logging.getLogger(__name__)


class Runner:
    def __init__(self, worker_name: str, report: Report, is_stopping: Callable[[], bool]) -> None:
        self._worker_name = worker_name
        self._languages = languages_in(report)
        self._is_stopping = is_stopping
        self._heartbeat = Heartbeat(worker_name, report)

    def _claim(self) -> Job | None:
        return leases.claim(self._worker_name, self._languages)

    def _sharing_programs(self, job: Job) -> AbstractContextManager[None]:
        if job.kind == Job.Kind.JUDGING:
            return handing_over(job.user_id)
        gives_verdicts = job.priority == Job.Priority.VERDICT or job.kind == Job.Kind.OPERATION
        return nullcontext() if gives_verdicts else taking_over(job.user_id)

    def drain(self) -> None:
        try:
            while not self._is_stopping() and (job := self._claim()):
                if work := open_work(job):
                    with logging_about(work.topic), self._sharing_programs(job):
                        self._do(work)
        except DatabaseError as error:
            logger.error("The database failed; the sweeper will see to the job: %s", error)
            connection.close()

    def _do(self, work: Work) -> None:
        # Long work comes back every few seconds, for its next slice.
        if work.job.kind != Job.Kind.OPERATION or work.job.fencing_token == 1:
            kind = work.job.kind.title()
            logger.log(work.log_level, "%s: started on worker %s.", kind, self._worker_name)
        pulse = Pulse(work, self._languages, self._is_stopping)
        try:
            with self._heartbeat.beside(pulse), interruptible(pulse.check):
                work.perform(pulse.on_progress)
            if not work.finish():
                raise LeaseLostError
        except LeaseLostError:
            logger.warning("The lease was lost, so the result is dropped.")
        except HandBackError as reason:
            logger.info("%s, so the job is handed back.", reason)
            work.hand_back()
        except Exception as error:
            if is_outage(error):
                logger.error("The database failed, so the job will be done again: %s", error)
                self._hand_back_after_outage(work)
            else:
                logger.exception("The job failed.")
                work.retry_or_abandon()

    def _hand_back_after_outage(self, work: Work) -> None:
        """Left to its lease, the job would count a failure, and three would end it unjudged."""
        while True:
            connection.close()
            time.sleep(_OUTAGE_PAUSE_SECONDS)
            try:
                work.hand_back()
                return
            except DatabaseError as error:
                if self._is_stopping() or not is_outage(error):
                    raise


class VerdictRunner(Runner):
    def __init__(
        self, worker_name: str, report: Report, is_stopping: Callable[[], bool], processes: int
    ) -> None:
        super().__init__(worker_name, report, is_stopping)
        self._warmth = Warmth(self._languages, processes)
        threading.Thread(target=self._warmth.watch, name="warmth", daemon=True).start()

    def _do(self, work: Work) -> None:
        with self._warmth.during_job(work.job.language):
            super()._do(work)


def languages_in(report: Report) -> list[str]:
    return [name for name, finding in report.items() if finding["ok"]]
