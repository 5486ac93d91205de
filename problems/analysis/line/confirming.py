"""Grades a change on all the cases. Only here are hidden ones met, and only a yes or no leaves."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from problems.analysis.search.prober import TOO_SLOW_FACTOR
from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.grading.grader import grade
from problems.grading.results import Grade, Verdict
from sandbox.isolation.time_used import seconds_used
from sandbox.languages import LANGUAGES

_NO_FAILURES = (Verdict.ACCEPTED, Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR)
# Each takes the whole time limit.
_MOST_TIMEOUTS = 3
# Of the time limit: to find the case that hangs, and the most that a mend of a timeout may take.
_GLANCE, _WELL_WITHIN = 0.1, 0.75
_REPEATED_FAILURES, _REPEATED_PASSES = 3, 6
# Of all the grading together. A slow solution could otherwise hold a worker for many minutes.
MOST_SECONDS = 30


class _OutOfTimeError(Exception):
    pass


class Confirmation:
    """With `is_blind`, no visible input fails, so luck on one case is ruled out by repeating it."""

    def __init__(
        self,
        task: Task,
        cases: Sequence[Case],
        solution: Solution,
        verdict: Verdict,
        is_blind: bool,
    ) -> None:
        # As a submission is graded: each case by its own flags alone.
        self._task = replace(task, search_flags=())
        self._cases, self._solution = cases, solution
        self._verdict, self._is_blind = verdict, is_blind
        self._timeouts = 0
        self._seconds_left: float = MOST_SECONDS
        # The case that stopped the last change is likely to stop the next.
        self._stopper: Case | None = None

    def is_mend(self, source: str) -> bool:
        with suppress(_OutOfTimeError):
            return self._is_mend(source)
        return False

    def _is_mend(self, source: str) -> bool:
        if self._timeouts >= _MOST_TIMEOUTS or (case := self._failed_case) is None:
            return False
        if self._is_blind:
            repeats = 1 if self._verdict in SIGNS_OF_A_HANG else _REPEATED_PASSES
            if not self._passes(source, [case] * repeats):
                return False
        if self._stopper and not self._passes(source, [self._stopper]):
            return False
        return self._passes(source, self._cases)

    def _passes(self, source: str, cases: Sequence[Case]) -> bool:
        result = self._grade(self._task, cases, replace(self._solution, source=source))
        limits = LANGUAGES[self._solution.language].with_allowances(self._task.limits)
        is_close = result.time_ms > 1000 * _WELL_WITHIN * limits.time_seconds
        if self._verdict is Verdict.TIME_LIMIT_EXCEEDED and is_close:
            self._timeouts += 1
            return False
        self._timeouts += result.verdict is Verdict.TIME_LIMIT_EXCEEDED
        if result.verdict not in _NO_FAILURES:
            self._stopper = cases[len(result.cases) - 1]
        return result.verdict is Verdict.ACCEPTED

    def _grade(self, task: Task, cases: Sequence[Case], solution: Solution) -> Grade:
        end = seconds_used() + self._seconds_left

        def check(_: int) -> None:
            self._seconds_left = end - seconds_used()
            if self._seconds_left <= 0:
                raise _OutOfTimeError

        check(0)
        return grade(task, cases, solution, check)

    @cached_property
    def _failed_case(self) -> Case | None:
        """One that the unchanged solution fails again, and not narrowly."""
        if self._verdict in SIGNS_OF_A_HANG:
            suspect = self._first_failure(self._cases, _GLANCE)
            if suspect and self._first_failure([suspect], TOO_SLOW_FACTOR):
                return suspect
            return suspect and self._first_failure(self._cases, TOO_SLOW_FACTOR)
        case = self._first_failure(self._cases, 1)
        repeats = range(_REPEATED_FAILURES if self._is_blind else 0)
        return case if case and all(self._first_failure([case], 1) for _ in repeats) else None

    def _first_failure(self, cases: Sequence[Case], factor: float) -> Case | None:
        """With so many times the time limit, and the memory limit if that was the one passed."""
        limits = replace(self._task.limits, time_seconds=factor * self._task.limits.time_seconds)
        if self._verdict is Verdict.MEMORY_LIMIT_EXCEEDED and factor > 1:
            limits = replace(limits, memory_mb=round(factor * limits.memory_mb))
        result = self._grade(replace(self._task, limits=limits), cases, self._solution)
        is_unlike = self._verdict not in SIGNS_OF_A_HANG and result.verdict is not self._verdict
        if result.verdict in _NO_FAILURES or is_unlike:
            return None
        return cases[len(result.cases) - 1]
