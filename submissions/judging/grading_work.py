"""The work of judging a submission or a run: from stored rows to grading, and back."""

import logging
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django.utils import timezone

from problems.definition.case import Case, CaseData
from problems.definition.solution import Solution
from problems.errors import AnswerTooLargeError, InvalidInputError, ProblemError
from problems.grading.grader import grade, run_cases
from problems.grading.reference import compute_answers
from problems.grading.results import Grade, Verdict
from problems.grading.rules import find_invalid
from problems.store.bundled import make_whole
from problems.store.stored_cases import cases_of
from submissions.explanations.starting import follow_verdict
from submissions.judging.traces import record_traces, store_traces
from submissions.models import Job, Judging, Outcome, Run, Status, case_results
from submissions.progress.verdicts import count_attempt
from submissions.queue import tallies
from submissions.queue.events import run_topic, submission_topic
from submissions.queue.work import Work

logger = logging.getLogger(__name__)


def finished_columns(result: Grade) -> dict[str, Any]:
    """Those of an Outcome."""
    return {
        "status": Status.FINISHED,
        "finished_at": timezone.now(),
        "verdict": result.verdict,
        "passed": result.passed,
        "time_ms": result.time_ms,
        "memory_kb": result.memory_kb,
        "message": result.message,
        "hint": result.hint,
        "packed_cases": case_results.pack(result.cases),
        "details": [asdict(detail) for detail in result.details],
    }


class _GradingWork(Work):
    outcome: Outcome
    result: Grade

    def store_result(self) -> None:
        self._store(**finished_columns(self.result))

    def store_progress(self, done: int | None) -> None:
        self._store(status=Status.QUEUED if done is None else Status.RUNNING, passed=done or 0)

    def store_abandonment(self, message: str) -> None:
        self._store_ending(verdict=Verdict.JUDGE_ERROR, passed=0, message=message)

    def _store_ending(self, **columns: Any) -> None:
        self._store(status=Status.FINISHED, finished_at=timezone.now(), **columns)

    def _store(self, **columns: Any) -> None:
        type(self.outcome)._default_manager.filter(pk=self.outcome.pk).update(**columns)


class JudgingWork(_GradingWork):
    outcome: Judging

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.outcome = Judging.objects.select_related("submission", "revision").get(
            id=job.target_id
        )
        self.topic = submission_topic(self.outcome.submission_id)

    def perform(self, on_progress: Callable[[int], None]) -> None:
        submission, revision = self.outcome.submission, self.outcome.revision
        make_whole(revision)
        if self.outcome.total != revision.case_count:
            self.store_early(lambda: self._store(total=revision.case_count))
        solution = Solution(submission.language, submission.source)
        self.result = grade(revision.task, cases_of(revision), solution, on_progress)
        self.ending = self.result.verdict

    def store_result(self) -> None:
        super().store_result()
        is_solve = count_attempt(self.outcome, self.result.verdict, self.result.time_ms)
        follow_verdict(self.outcome, self.result.verdict, is_solve=is_solve)


class RunWork(_GradingWork):
    outcome: Run

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.outcome = Run.objects.select_related("revision").get(id=job.target_id)
        self.topic = run_topic(self.outcome.id)
        self._refusal = ""

    def perform(self, on_progress: Callable[[int], None]) -> None:
        run = self.outcome
        make_whole(run.revision)
        try:
            cases = self._own_cases() or cases_of(run.revision).where(lambda x: x.is_sample)
        except InvalidInputError as error:
            self._refusal = str(error)
        except AnswerTooLargeError as error:
            self._refusal = f"Input {(error.index or 0) + 1} cannot be run: {error}."
        except ProblemError as error:
            # Its text may quote the reference solution, so it is for the log alone.
            logger.warning("The problem's own code failed: %s", error)
            self._refusal = "The right answer for this input could not be worked out."
        else:
            # First, so that nobody waits out an endless loop's time limit to see its steps.
            if run.is_traced and (traces := record_traces(run, cases)):
                self.store_early(lambda: store_traces(run, traces))
            self.result = run_cases(run.revision.task, cases, Solution(run.language, run.source))
        self.ending = tallies.REFUSED if self._refusal else self.result.verdict

    def store_result(self) -> None:
        if self._refusal:
            self._store_ending(message=self._refusal)
        else:
            super().store_result()

    def _own_cases(self) -> list[Case]:
        revision = self.outcome.revision
        inputs = [text.encode() for text in self.outcome.inputs]
        if not inputs:
            return []
        if self.outcome.is_traced:
            # One sample is traced by giving its input, which needs no reference solution.
            samples = {x.data.input: x for x in cases_of(revision).where(lambda x: x.is_sample)}
            if all(each in samples for each in inputs):
                return [samples[each] for each in inputs]
        task, reference = revision.task, revision.reference
        if broken := find_invalid(task, inputs):
            first = min(broken)
            raise InvalidInputError(f"Input {first + 1} is not valid: {broken[first]}")
        if reference is None:
            raise InvalidInputError("This problem has no reference solution to answer your input.")
        answers = compute_answers(task, reference, inputs)
        flags = cases_of(revision)[0].validator_flags
        return [
            Case(f"input {number}", CaseData(*pair), is_sample=True, validator_flags=flags)
            for number, pair in enumerate(zip(inputs, answers, strict=True), 1)
        ]
