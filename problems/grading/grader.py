"""Grades a solution on a problem's cases, and keeps what is hidden out of the result."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from problems.definition.case import Case
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.errors import ProblemError
from problems.grading.results import CaseDetail, CaseResult, Grade, Verdict
from problems.grading.rules import Rules
from problems.grading.trial import Trial, compile_solution, try_case
from sandbox.errors import CompileError
from sandbox.execution.session import Session
from sandbox.languages import LANGUAGES

# A program that never ends would take as long again on each further case.
_ENDS_A_RUN = (Verdict.TIME_LIMIT_EXCEEDED, Verdict.OUTPUT_LIMIT_EXCEEDED)

logger = logging.getLogger(__name__)


def grade(
    task: Task,
    cases: Sequence[Case],
    solution: Solution,
    on_progress: Callable[[int], None] | None = None,
) -> Grade:
    """Runs the cases in order, up to the first failure. Raises SandboxError if none can run."""
    results: list[CaseResult] = []
    has_seen_hidden = False
    try:
        with _started(task, solution) as (rules, session):
            for number, case in enumerate(cases, 1):
                has_seen_hidden |= not case.is_sample
                trial = try_case(rules, session, case)
                results.append(trial.result)
                if on_progress:
                    on_progress(number)
                if trial.verdict is Verdict.ACCEPTED:
                    continue
                shown = _showable(rules, case, trial) if has_seen_hidden else trial
                kind = "sample" if case.is_sample else "hidden"
                message = _advised(f"{trial.verdict.label} on {kind} case {number}.", solution)
                details = (shown.detail(number),) if shown else ()
                return Grade(trial.verdict, len(cases), message, tuple(results), details, case.hint)
    except (CompileError, ProblemError) as error:
        return _without_verdict_on_a_case(error, len(cases), results)
    return _accepted(results)


def run_cases(task: Task, cases: Sequence[Case], solution: Solution) -> Grade:
    """Goes on past a failure, and shows all of each case: for samples and own inputs alone."""
    results: list[CaseResult] = []
    details: list[CaseDetail] = []
    try:
        with _started(task, solution) as (rules, session):
            for number, case in enumerate(cases, 1):
                trial = try_case(rules, session, case)
                results.append(trial.result)
                details.append(trial.detail(number))
                if trial.verdict in _ENDS_A_RUN:
                    break
    except (CompileError, ProblemError) as error:
        return _without_verdict_on_a_case(error, len(cases), results)
    for detail in details:
        if detail.verdict is not Verdict.ACCEPTED:
            message = f"{detail.verdict.label} on case {detail.number}."
            if len(details) < len(cases):
                message += f" Case {len(details)} was stopped, so those after it were not run."
            message = _advised(message, solution)
            return Grade(detail.verdict, len(cases), message, tuple(results), tuple(details))
    return _accepted(results, details)


@contextmanager
def _started(task: Task, solution: Solution) -> Iterator[tuple[Rules, Session]]:
    program = compile_solution(task, solution)
    with Rules(task) as rules, Session(program, task.limits) as session:
        yield rules, session


def _showable(rules: Rules, case: Case, trial: Trial) -> Trial | None:
    """A sandbox that has seen a hidden case could tell of it, so an open case is run anew."""
    if not case.is_open:
        return None
    with Session(trial.session.program, rules.task.limits) as session:
        return try_case(rules, session, case)


def _advised(message: str, solution: Solution) -> str:
    return f"{message} {LANGUAGES[solution.language].advice_on_failure(solution.source)}".rstrip()


def _accepted(results: Sequence[CaseResult], details: Sequence[CaseDetail] = ()) -> Grade:
    if not results:
        return Grade(Verdict.JUDGE_ERROR, 0, "This problem has no cases to judge by.")
    message = f"All {len(results)} cases passed." if len(results) > 1 else "The case passed."
    return Grade(Verdict.ACCEPTED, len(results), message, tuple(results), tuple(details))


def _without_verdict_on_a_case(error: Exception, total: int, results: list[CaseResult]) -> Grade:
    if isinstance(error, CompileError):
        return Grade(Verdict.COMPILE_ERROR, total, str(error))
    # The checker's words may quote a hidden case, so they go to the log alone.
    logger.error("The checker failed on case %d: %s", len(results) + 1, error)
    message = "The problem's checker failed. This is not your fault, and is not counted."
    return Grade(Verdict.JUDGE_ERROR, total, message, tuple(results))
