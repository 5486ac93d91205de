"""Diagnosis as a job of the background pool."""

from collections.abc import Callable
from dataclasses import asdict, replace

from problems.analysis.diagnosis.engine import diagnose
from problems.analysis.diagnosis.findings import Findings
from problems.definition.solution import Solution
from problems.grading.results import Verdict
from problems.store.visible import visible_problem_of
from submissions.access import growth_of
from submissions.models import Diagnosis, Job, Judging
from submissions.probe_sets.cache import cached_probe_set
from submissions.queue.events import submission_topic
from submissions.queue.work import Work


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
        # Code that is only slow fails on no small input, so its mistake is named by its growth.
        growth = growth_of(judging)
        if not self._findings.trap and growth and (slow := growth.findings).trap:
            self._findings = replace(self._findings, trap=slow.trap, explanation=slow.explanation)

    def store_result(self) -> None:
        Diagnosis.objects.filter(judging=self._judging).update(
            is_finished=True, **asdict(self._findings)
        )

    def store_progress(self, done: int | None) -> None:
        """It is pending until it is finished."""

    def store_abandonment(self, message: str) -> None:
        """The verdict stands, and the learner is told that nothing was found."""
        self.store_result()
