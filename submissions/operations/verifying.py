"""Verify, and Publish, which is Verify followed by the new revision."""

from dataclasses import replace
from typing import Any

from problems.analysis.verification.engine import Verification, VerifyReport, advance_verification
from problems.analysis.verification.stated_answers import editorial_digest
from problems.models import Problem
from problems.store.loading import load_package
from problems.store.publishing import check_complete, publish_draft
from problems.store.stamps import draft_stamp
from problems.store.wording import wording_of
from problems.wording import counted
from submissions.models import Operation
from submissions.operations.base import (
    SLICE_SECONDS,
    Finished,
    OperationError,
    OperationKind,
    Unfinished,
    pack,
)
from submissions.operations.history import record
from submissions.probe_sets.cache import cached_probe_set


def last_verification(problem: Problem, digest: str) -> Operation | None:
    """The newest that came to a report on this very content."""
    kinds = (Verify.name, Publish.name)
    finished = problem.operations.filter(kind__in=kinds, finished_at__isnull=False)
    return finished.filter(content_digest=digest).exclude(state=b"").defer("state").first()


class Verify(OperationKind[Verification, VerifyReport]):
    name, label = "verify", "Verify"
    tab = "verify"
    state_type, report_type = Verification, VerifyReport
    checks_traps = True

    @classmethod
    def confirm(cls, problem: Problem, seen: str | None) -> dict[str, Any]:
        if seen != draft_stamp(problem):
            raise OperationError("The draft has changed since you saw it. Look it over.")
        return {"seen": seen}

    def do_slice(self) -> None:
        state = self.saved_state() or Verification()
        package = load_package(self.target_revision())
        probe_set_for = cached_probe_set if self.checks_traps else None
        advance_verification(package, state, SLICE_SECONDS, probe_set_for=probe_set_for)
        report = state.report
        self.outcome = _conclude(report) if report else Unfinished(pack(state), state.progress)


class Publish(Verify):
    name, label = "publish", "Publish"
    checks_traps = False

    def do_slice(self) -> None:
        problem = self.problem
        if not self.operation.state and (draft := self.target_revision()).number is None:
            check_complete(problem, draft)
        earlier = last_verification(problem, self.operation.content_digest)
        report = earlier and earlier.stage == Operation.Stage.DONE and Verify(earlier).report
        if report and report.editorial_digest == editorial_digest(wording_of(problem)["study"]):
            self.outcome = _conclude(report)
        else:
            super().do_slice()

    def store(self) -> Unfinished | Finished:
        problem, outcome = self.problem, self.outcome
        if isinstance(outcome, Unfinished):
            return outcome
        if not outcome.has_passed:
            return replace(outcome, summary=f"Not published. {outcome.summary}")
        with self.unchanged() as revision:
            if revision.number:
                raise OperationError(f"This was published already, as {revision}.")
            if self.saw_other_than(draft_stamp(problem)):
                raise OperationError(
                    "Not published: the wording was changed in the meantime. Look it over first."
                )
            published = publish_draft(problem).published_revision
        is_new = published is not None and published.id == revision.id
        summary = f"Published {published}." if is_new else f"Published; {published} still holds."
        record(self.operation.user_id, problem, summary)
        return replace(outcome, summary=summary)


def _conclude(report: VerifyReport) -> Finished:
    faults = f"Verify found {counted(len(report.errors), 'error')}."
    summary = "Every check passed." if report.ok else faults
    if unnamed := {each.trap for each in report.traps if each.named != each.trap}:
        summary = f"Fit to publish, but {counted(len(unnamed), 'trap')} may go unnamed."
    return Finished(summary, report.warnings, pack(report), has_passed=report.ok)
