"""Harden, and the same search aimed at learners' accepted submissions. Both only offer cases."""

import os

from problems.analysis.hardening.engine import advance_hardening, start_hardening
from problems.analysis.hardening.report import HardenReport
from problems.analysis.hardening.state import Hardening
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.grading.results import Verdict
from problems.models import Problem
from problems.store.cases import Addition, add_cases
from problems.store.loading import load_package
from problems.wording import counted
from submissions.models import Submission
from submissions.operations.base import (
    SLICE_SECONDS,
    Finished,
    OperationError,
    OperationKind,
    Unfinished,
    pack,
)

MOST_CHALLENGED = 30
_SUBMISSIONS_READ = 500
_MOST_THREADS = 2


class Harden(OperationKind[Hardening, HardenReport]):
    name, label = "harden", "Harden"
    tab = "harden"
    state_type, report_type = Hardening, HardenReport
    suspects_are_submissions = False

    def do_slice(self) -> None:
        package = load_package(self.target_revision())
        state = self.saved_state() or self._begin(package)
        threads = min(len(os.sched_getaffinity(0)), _MOST_THREADS)
        advance_hardening(package, state, SLICE_SECONDS, threads)
        if (report := state.report) is None:
            self.outcome = Unfinished(pack(state), state.progress)
        else:
            self.outcome = Finished(self._summary(report), report.warnings, pack(report))

    def add_offered(self) -> Addition:
        """Raises OperationError if the rules or the reference have changed since."""
        with self.unchanged(only_adds=True):
            return add_cases(self.problem, self.report.cases if self.report else ())

    def _begin(self, package: Package) -> Hardening:
        return start_hardening(package, self.arguments["seconds"], seed=self.operation.id)

    def _summary(self, report: HardenReport) -> str:
        return (
            f"Of {counted(report.mutants, 'mutant')}, the cases killed {report.killed_before} "
            f"before, and {report.killed_after} with {counted(len(report.cases), 'new case')}."
        )


class Challenge(Harden):
    name, label = "challenge", "Challenge accepted submissions"
    suspects_are_submissions = True

    def _begin(self, package: Package) -> Hardening:
        seconds, suspects = self.arguments["seconds"], _accepted_lately(self.problem)
        return start_hardening(package, seconds, self.operation.id, suspects, with_mutants=False)

    def _summary(self, report: HardenReport) -> str:
        broken = sum(each.case is not None for each in report.suspects)
        return f"Broke {broken} of {counted(len(report.suspects), 'accepted submission')}."


def _accepted_lately(problem: Problem) -> dict[str, Solution]:
    """By the submission's number. Of several with the same source, the newest stands for all."""
    accepted = Submission.objects.filter(
        problem=problem, judgings__is_current=True, judgings__verdict=Verdict.ACCEPTED
    )
    names: dict[Solution, str] = {}
    for each in accepted.order_by("-id")[:_SUBMISSIONS_READ].iterator():
        if len(names) < MOST_CHALLENGED:
            names.setdefault(Solution(each.language, each.source), str(each))
    if not names:
        raise OperationError("No submission to this problem has been accepted yet.")
    return {name: solution for solution, name in names.items()}
