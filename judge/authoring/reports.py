"""What the page of a finished operation shows: the matrix, the offer, the changed verdicts."""

from collections import Counter
from itertools import zip_longest
from typing import Any

from problems.analysis.hardening.report import HardenReport
from problems.analysis.verification.engine import VerifyReport
from problems.grading.results import Verdict
from problems.models import Blob, Revision
from problems.store.answers import NewAnswer, NewAnswers, still_open
from problems.store.differences import draft_differences
from problems.store.loading import newest_revision
from problems.store.publishing import content_digest
from problems.store.stamps import draft_stamp, stamp
from sandbox.text import printable
from submissions.judging.rejudging import Rejudge, count_outdated
from submissions.models import Operation, Submission
from submissions.operations.slices import unpack
from submissions.operations.target_revision import answers_hold

Kind = Operation.Kind

_MOST_COLUMNS = 300
_MOST_CHANGES = 500
_EXCERPT_CHARACTERS = 300
_BEFORE_DIFFERENCE = 60


def report_context(operation: Operation) -> dict[str, Any]:
    context: dict[str, Any] = {"operation": operation}
    if not operation.is_finished or (problem := operation.problem) is None:
        return context
    revision = newest_revision(problem)
    context["is_current"] = operation.content_digest == content_digest(revision)
    if operation.kind in (Kind.VERIFY, Kind.PUBLISH):
        if verified := unpack(VerifyReport, operation):
            context |= {"report_name": "matrix", "outdated": count_outdated(problem)}
            context |= _matrix(verified) | {"differences": draft_differences(problem)}
            context["has_same_wording"] = operation.arguments.get("seen") == draft_stamp(problem)
    elif operation.kind in (Kind.HARDEN, Kind.CHALLENGE):
        if hardened := unpack(HardenReport, operation):
            context |= {"report_name": "offer", **_offer(hardened, revision)}
            context["is_current"] = answers_hold(operation, revision)
    elif operation.kind == Kind.ANSWER and (answers := open_answers(operation, revision)):
        context |= {"report_name": "answers", "seen": answers_stamp(answers)}
        context["answers"] = [
            (each, _excerpt(each.input), *_where_they_differ(each)) for each in answers
        ]
        context["is_current"] = answers_hold(operation, revision)
    elif operation.kind == Kind.REJUDGE and (rejudge := unpack(Rejudge, operation)):
        context |= {"report_name": "changes", **_changes(rejudge)}
    return context


def open_answers(operation: Operation, revision: Revision) -> list[NewAnswer]:
    report = unpack(NewAnswers, operation)
    return still_open(revision, report.answers) if report else []


def answers_stamp(answers: list[NewAnswer]) -> str:
    return stamp([each.key for each in answers])


def _where_they_differ(answer: NewAnswer) -> tuple[str, str]:
    pairs = enumerate(zip_longest(answer.old, answer.new))
    start = max(0, next(n for n, (old, new) in pairs if old != new) - _BEFORE_DIFFERENCE)
    old, new = (
        "…" * bool(start) + printable(each[start:].removesuffix(b"\n"), _EXCERPT_CHARACTERS)
        for each in (answer.old, answer.new)
    )
    return old, new


def _excerpt(data: bytes) -> str:
    return printable(b" ".join(data.splitlines()), _EXCERPT_CHARACTERS)


def _matrix(report: VerifyReport) -> dict[str, Any]:
    """Of many cases it keeps the first, and that on which each solution first fails."""
    kept = set(range(min(len(report.cases), _MOST_COLUMNS)))
    rows = []
    for row in report.rows:
        failed = [n for n, cell in enumerate(row.cells) if cell.verdict is not Verdict.ACCEPTED]
        kept.update(failed[:1])
        slowest = max((cell.time_ms for cell in row.cells), default=0)
        rows.append({"row": row, "failed": len(failed), "slowest": slowest})
    columns = sorted(kept)
    for shown, row in zip(rows, report.rows, strict=True):
        ran = dict(enumerate(row.cells))
        shown["cells"] = [(report.cases[n], ran.get(n)) for n in columns]
    return {"report": report, "rows": rows, "columns": [(n + 1, report.cases[n]) for n in columns]}


def _offer(report: HardenReport, revision: Revision) -> dict[str, Any]:
    offered = [
        (case, _excerpt(case.data.input), _excerpt(case.data.answer)) for case in report.cases
    ]
    present = set(revision.cases.values_list("input", flat=True))
    missing = sum(Blob.holding(case.data.input).digest not in present for case in report.cases)
    return {"report": report, "offered": offered, "missing": missing}


def _changes(rejudge: Rejudge) -> dict[str, Any]:
    shown = rejudge.changes[:_MOST_CHANGES]
    submissions = Submission.objects.filter(id__in=[change.submission_id for change in shown])
    names = dict(submissions.values_list("id", "user__username"))
    return {
        "report": rejudge,
        "tally": Counter((each.before, each.after) for each in rejudge.changes).most_common(),
        "changes": [(change, names.get(change.submission_id)) for change in shown],
    }
