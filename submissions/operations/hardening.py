"""Harden, and the same search aimed at learners' accepted submissions. Both only offer cases."""

import os
from collections.abc import Callable

from problems.analysis.hardening.engine import advance_hardening, start_hardening
from problems.analysis.hardening.report import HardenReport
from problems.analysis.hardening.state import Hardening
from problems.definition.package import Package
from problems.definition.task import Solution
from problems.grading.results import Verdict
from problems.store.cases import Addition, add_cases
from problems.store.loading import load_package
from submissions.models import Operation, Submission
from submissions.operations.slices import (
    SLICE_SECONDS,
    Ending,
    Finished,
    OperationError,
    Unfinished,
    counted,
    ending_with,
    pack,
    unpack,
)
from submissions.operations.target_revision import problem_of, subject_of, unchanged

MOST_CHALLENGED = 30
_SUBMISSIONS_READ = 500
_MOST_THREADS = 2


def harden(operation: Operation) -> Ending:
    def begin(package: Package) -> Hardening:
        return start_hardening(package, operation.arguments["seconds"], seed=operation.id)

    def describe(report: HardenReport) -> str:
        return (
            f"Of {counted(report.mutants, 'mutant')}, {report.killed_before} were killed before, "
            f"and {report.killed_after} with {counted(len(report.cases), 'new case')}."
        )

    return _advance(operation, begin, describe)


def challenge(operation: Operation) -> Ending:
    def begin(package: Package) -> Hardening:
        seconds, suspects = operation.arguments["seconds"], _accepted_lately(operation)
        return start_hardening(package, seconds, operation.id, suspects, with_mutants=False)

    def describe(report: HardenReport) -> str:
        broken = sum(each.case is not None for each in report.suspects)
        return f"Broke {broken} of {counted(len(report.suspects), 'accepted submission')}."

    return _advance(operation, begin, describe)


def _accepted_lately(operation: Operation) -> dict[str, Solution]:
    """By the submission's number. Of several with the same source, the newest stands for all."""
    accepted = Submission.objects.filter(
        problem=problem_of(operation), judgings__is_current=True, judgings__verdict=Verdict.ACCEPTED
    )
    names: dict[Solution, str] = {}
    for each in accepted.order_by("-id")[:_SUBMISSIONS_READ].iterator():
        if len(names) < MOST_CHALLENGED:
            names.setdefault(Solution(each.language, each.source), str(each))
    if not names:
        raise OperationError("No submission to this problem has been accepted yet.")
    return {name: solution for solution, name in names.items()}


def _advance(
    operation: Operation,
    begin: Callable[[Package], Hardening],
    describe: Callable[[HardenReport], str],
) -> Ending:
    package = load_package(subject_of(operation))
    state = unpack(Hardening, operation) or begin(package)
    threads = min(len(os.sched_getaffinity(0)), _MOST_THREADS)
    advance_hardening(package, state, SLICE_SECONDS, threads)
    if (report := state.report) is None:
        return ending_with(Unfinished(pack(state), state.progress))
    return ending_with(Finished(describe(report), report.warnings, pack(report)))


def add_offered(operation: Operation) -> Addition:
    """Raises OperationError if the rules or the reference have changed since."""
    report = unpack(HardenReport, operation)
    with unchanged(operation, only_adds=True):
        return add_cases(problem_of(operation), report.cases if report else ())
