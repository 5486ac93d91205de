"""The job that makes a bundled problem's cases, so that a start need not wait for them."""

import logging
from collections.abc import Callable, Iterable

from django.db import transaction

from problems.models import Problem
from problems.store.bundled import LOADING_ERRORS, prepare
from submissions.models import Job
from submissions.queue import tallies
from submissions.queue.leases import add_job, enqueue
from submissions.queue.work import Work

logger = logging.getLogger(__name__)


@transaction.atomic
def queue_preparation(problem_ids: Iterable[int]) -> None:
    queued = set(Job.objects.filter(kind=Job.Kind.PREPARATION).values_list("target_id", flat=True))
    for problem_id in problem_ids:
        if problem_id not in queued:
            add_job(Job.Kind.PREPARATION, problem_id, None, "", Job.Priority.SPARE)


@transaction.atomic
def hurry_preparation(problem_id: int, user_id: int) -> None:
    """For someone who waits. The spare job stays, and later finds nothing to do."""
    jobs = Job.objects.filter(kind=Job.Kind.PREPARATION, target_id=problem_id)
    if not jobs.filter(priority=Job.Priority.PROMPT).exists():
        enqueue(Job.Kind.PREPARATION, problem_id, user_id, "", Job.Priority.PROMPT)


class PreparationWork(Work):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._problem = Problem.objects.get(id=job.target_id)
        self.topic = f"preparation:{job.target_id}"

    def perform(self, on_progress: Callable[[int], None]) -> None:
        try:
            prepare(self._problem)
        except LOADING_ERRORS as error:
            logger.warning("%s could not be prepared: %s", self._problem.slug, error)
            self.ending = tallies.REFUSED

    def store_result(self) -> None:
        """The problem has it."""

    def store_progress(self, done: int | None) -> None:
        """Nobody follows it."""

    def store_abandonment(self, message: str) -> None:
        """The next start queues it again, and whoever needs the cases first makes them."""
