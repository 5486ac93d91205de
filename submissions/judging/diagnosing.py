"""Diagnosis as a job of the background pool."""

from collections.abc import Callable
from dataclasses import asdict

from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.diagnosis.findings import Findings, needs_diagnosis
from problems.definition.solution import Solution
from problems.grading.results import Verdict
from problems.store.visible import visible_problem_of
from submissions.models import Diagnosis, Job, Judging
from submissions.probe_sets.cache import cached_probe_set
from submissions.queue.events import submission_topic
from submissions.queue.leases import enqueue
from submissions.queue.work import Work


def queue_diagnosis(
    judging: Judging, verdict: Verdict, priority: int = Job.Priority.PROMPT
) -> None:
    """Call it in the transaction that stores the verdict. It does nothing where none applies."""
    if needs_diagnosis(judging.revision.task, verdict) and judging.revision.reference:
        user_id, language = judging.submission.user_id, judging.submission.language
        Diagnosis.objects.create(judging=judging)
        enqueue(Job.Kind.DIAGNOSIS, judging.pk, user_id, language, priority)


class DiagnosisWork(Work):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._judging = Judging.objects.select_related("submission", "revision").get(
            id=job.target_id
        )
        self.topic = submission_topic(self._judging.submission_id)
        self._findings = Findings()

    def perform(self, on_progress: Callable[[int], None]) -> None:
        judging, submission = self._judging, self._judging.submission
        solution = Solution(submission.language, submission.source)
        problem = visible_problem_of(judging.revision)
        self._findings = diagnose(problem, solution, Verdict(judging.verdict), cached_probe_set)

    def store_result(self) -> None:
        Diagnosis.objects.filter(judging=self._judging).update(
            is_finished=True, **asdict(self._findings)
        )

    def store_progress(self, done: int | None) -> None:
        """It is pending until it is finished."""

    def store_abandonment(self, message: str) -> None:
        """The verdict stands, and the learner is told that nothing was found."""
        self.store_result()
