"""Verify, and Publish, which is Verify followed by the new revision."""

from dataclasses import replace

from problems.analysis.verification.engine import Verification, VerifyReport, advance_verification
from problems.analysis.verification.stated_answers import editorial_digest
from problems.models import Problem
from problems.store.loading import load_package
from problems.store.publishing import check_complete, publish_draft
from problems.store.stamps import draft_stamp
from problems.store.wording import wording_of
from submissions.models import Operation
from submissions.operations.history import record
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


def last_verification(problem: Problem, digest: str) -> Operation | None:
    """The newest that came to a report on this very content."""
    kinds = (Operation.Kind.VERIFY, Operation.Kind.PUBLISH)
    finished = problem.operations.filter(kind__in=kinds, finished_at__isnull=False)
    return finished.filter(content_digest=digest).exclude(state=b"").defer("state").first()


def verify(operation: Operation) -> Ending:
    return ending_with(_advance(operation))


def publish(operation: Operation) -> Ending:
    problem = problem_of(operation)
    if not operation.state and (draft := subject_of(operation)).number is None:
        check_complete(problem, draft)
    earlier = last_verification(problem, operation.content_digest)
    is_verified = earlier is not None and earlier.stage == Operation.Stage.DONE
    report = unpack(VerifyReport, earlier) if earlier and is_verified else None
    if report and report.editorial_digest != editorial_digest(wording_of(problem)["study"]):
        report = None
    outcome = _conclude(report) if report else _advance(operation)
    if isinstance(outcome, Unfinished):
        return ending_with(outcome)
    if not outcome.has_passed:
        return ending_with(replace(outcome, summary=f"Not published. {outcome.summary}"))

    def store() -> Finished:
        with unchanged(operation) as revision:
            if revision.number:
                raise OperationError(f"This was published already, as {revision}.")
            if draft_stamp(problem) != operation.arguments.get("seen"):
                raise OperationError(
                    "Not published: the wording was changed in the meantime. Look it over first."
                )
            published = publish_draft(problem).published_revision
        is_new = published is not None and published.id == revision.id
        summary = f"Published {published}." if is_new else f"Published; {published} still holds."
        record(operation.user_id, problem, summary)
        return replace(outcome, summary=summary)

    return store


def _advance(operation: Operation) -> Unfinished | Finished:
    state = unpack(Verification, operation) or Verification()
    advance_verification(load_package(subject_of(operation)), state, SLICE_SECONDS)
    return _conclude(state.report) if state.report else Unfinished(pack(state), state.progress)


def _conclude(report: VerifyReport) -> Finished:
    faults = f"Verify found {counted(len(report.errors), 'error')}."
    summary = "Every check passed." if report.ok else faults
    return Finished(summary, report.warnings, pack(report), has_passed=report.ok)
