"""The job that makes a revision's probe set before any diagnosis needs it."""

import logging
from collections.abc import Callable

from problems.errors import ProblemError
from problems.models import Revision
from problems.store.visible import visible_problem_of
from sandbox.errors import CompileError, SandboxError
from submissions.models import Job
from submissions.probe_sets import cache
from submissions.queue import tallies
from submissions.queue.work import Work

logger = logging.getLogger(__name__)


class ProbesWork(Work):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._revision = Revision.objects.select_related("problem").get(id=job.target_id)
        self.topic = f"probes:{job.target_id}"
        self._digest = ""

    def perform(self, on_progress: Callable[[int], None]) -> None:
        problem = visible_problem_of(self._revision)
        self._digest = problem.digest
        try:
            cache.make_if_free(problem)
        except (ProblemError, CompileError, SandboxError) as error:
            logger.warning("No probes can be made for %s: %s", self._revision.problem.slug, error)
            self.ending = tallies.REFUSED

    def may_give_way(self) -> bool:
        """Once a diagnosis waits for the set, this is a learner's work."""
        return not cache.is_awaited(self._digest)

    def store_result(self) -> None:
        """The cache has it."""

    def store_progress(self, done: int | None) -> None:
        """Nobody follows it."""

    def store_abandonment(self, message: str) -> None:
        cache.count_failure(visible_problem_of(self._revision).digest)
