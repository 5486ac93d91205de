"""Stored judgings and runs as the API's results."""

from typing import Any

from ninja.errors import HttpError

from judge.api.lookups import judging_of
from judge.results.schemas import (
    Diagnosis,
    Rejudged,
    Result,
    StoredRunResult,
    StoredTraces,
    Summary,
    Traces,
)
from judge.users.models import User
from problems.analysis.diagnosis.findings import as_json
from submissions.access import diagnosis_of, find_run
from submissions.judging.traces import traces_of
from submissions.models import Judging, Outcome, Run


def submission_summary(judging: Judging) -> Summary:
    return Summary(**_of_submission(judging), **_brief(judging))


def submission_result(user: User, submission_id: int) -> Result:
    judging = judging_of(user, submission_id)
    stored = diagnosis_of(judging)
    diagnosis = Diagnosis(**as_json(stored.findings, judging.revision.style)) if stored else None
    change = getattr(judging.submission, "verdict_change", None)
    return Result(
        **_of_submission(judging),
        **_whole(judging),
        diagnosis=diagnosis,
        rejudged=Rejudged.model_validate(change, from_attributes=True) if change else None,
    )


def run_result(user: User, run_id: int) -> Result:
    run = _run_of(user, run_id)
    whole = _whole(run)
    if run.is_traced and run.details:
        # A run that is stopped has fewer details than traces.
        pairs = zip(run.details, traces_of(run), strict=False)
        whole["details"] = [detail | trace for detail, trace in pairs]
    return (StoredRunResult if run.is_traced else Result)(
        id=run.id,
        problem=run.revision.problem.slug,
        language=run.language,
        created_at=run.created_at,
        **whole,
    )


def run_traces(user: User, run_id: int) -> Traces:
    run = _run_of(user, run_id)
    if not run.is_traced:
        raise HttpError(404, f'Run {run_id} has no trace: start one with "trace": true.')
    traces = traces_of(run)
    return StoredTraces(
        status="finished" if traces or run.is_finished else "pending", details=traces
    )


def _run_of(user: User, run_id: int) -> Run:
    if (run := find_run(user, run_id)) is None:
        raise HttpError(404, f"You have no run {run_id}.")
    return run


def _of_submission(judging: Judging) -> dict[str, Any]:
    submission = judging.submission
    return {
        "id": submission.id,
        "problem": submission.problem.slug,
        "language": submission.language,
        "created_at": submission.created_at,
    }


def _brief(outcome: Outcome) -> dict[str, Any]:
    columns = ("status", "passed", "total", "time_ms", "memory_kb", "message")
    return {"verdict": outcome.verdict or None} | {name: getattr(outcome, name) for name in columns}


def _whole(outcome: Outcome) -> dict[str, Any]:
    return _brief(outcome) | {
        "hint": outcome.hint,
        "cases": outcome.cases,
        "details": outcome.details,
    }
