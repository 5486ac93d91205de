"""The line and the growth as jobs of the background pool."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, ClassVar

from problems.analysis.growth.engine import measure_growth
from problems.analysis.growth.findings import Growth
from problems.analysis.line.engine import find_line
from problems.analysis.line.findings import LineFindings
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.grading.results import Verdict
from problems.store.stored_cases import cases_of
from problems.store.visible import visible_problem_of
from submissions.models import Diagnosis, GrowthMeasurement, Job, Judging, LineSearch
from submissions.probe_sets.cache import cached_probe_set
from submissions.progress.hints import count_line
from submissions.progress.verdicts import count_slowness
from submissions.queue.events import submission_topic
from submissions.queue.work import Work


class _ExplanationWork(Work):
    model: ClassVar[type[LineSearch | GrowthMeasurement]]
    report: dict[str, Any]

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.judging = Judging.objects.select_related("submission", "revision").get(
            id=job.target_id
        )
        self.topic = submission_topic(self.judging.submission_id)

    @abstractmethod
    def find(
        self, problem: VisibleProblem, solution: Solution, verdict: Verdict
    ) -> LineFindings | Growth: ...

    def perform(self, on_progress: Callable[[int], None]) -> None:
        judging, submission = self.judging, self.judging.submission
        solution = Solution(submission.language, submission.source)
        self.report = self._report_on_the_same_code() or asdict(
            self.find(visible_problem_of(judging.revision), solution, Verdict(judging.verdict))
        )

    def _report_on_the_same_code(self) -> dict[str, Any] | None:
        """One file gets one answer, and a class that copies the editorial costs one search."""
        judging, submission = self.judging, self.judging.submission
        earlier = self.model.objects.filter(
            is_finished=True,
            is_abandoned=False,
            judging__revision=judging.revision_id,
            judging__verdict=judging.verdict,
            judging__submission__language=submission.language,
            judging__submission__source=submission.source,
        )
        return next(iter(earlier.values_list("report", flat=True)[:1]), None)

    def store_progress(self, done: int | None) -> None:
        """It is pending until it is finished."""

    def store_abandonment(self, message: str) -> None:
        self._store(is_abandoned=True)

    def _store_report(self) -> bool:
        return self._store(report=self.report, is_abandoned=self.report["has_failed"])

    def _store(self, **columns: Any) -> bool:
        """False if the submission has been judged again, or deleted."""
        own = self.model.objects.filter(judging=self.judging.pk)
        own.update(is_finished=True, **columns)
        return own.filter(judging__is_current=True).exists()


class LineWork(_ExplanationWork):
    model = LineSearch

    def find(self, problem: VisibleProblem, solution: Solution, verdict: Verdict) -> LineFindings:
        diagnoses = Diagnosis.objects.filter(judging=self.judging)
        found = [each.counterexample["input"] for each in diagnoses if each.counterexample]
        failing = [text.removesuffix("\n").encode() + b"\n" for text in found]
        cases = cases_of(self.judging.revision)
        return find_line(problem, cases, solution, verdict, failing, cached_probe_set)

    def store_result(self) -> None:
        if self._store_report() and self.report["mend"]:
            count_line(self.judging.submission)


class GrowthWork(_ExplanationWork):
    model = GrowthMeasurement

    def find(self, problem: VisibleProblem, solution: Solution, verdict: Verdict) -> Growth:
        return measure_growth(problem, solution, verdict)

    def store_result(self) -> None:
        is_slow_solve = self.report["slower"] and self.judging.verdict == Verdict.ACCEPTED
        if self._store_report() and is_slow_solve:
            count_slowness(self.judging.submission)
