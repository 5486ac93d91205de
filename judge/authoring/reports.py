"""What the page of a finished operation shows: the matrix, the offer, the changed verdicts."""

from collections import Counter
from functools import singledispatch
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
from problems.styles import Style
from sandbox.text import printable
from submissions.models import Submission
from submissions.operations.base import OperationKind
from submissions.operations.rejudging import Rejudge, count_outdated

Kind = OperationKind[Any, Any]

_MOST_COLUMNS = 300
_MOST_CHANGES = 500
_EXCERPT_CHARACTERS = 300
_READ_BYTES = 4000
_BEFORE_DIFFERENCE = 60


def report_context(kind: Kind) -> dict[str, Any]:
    operation = kind.operation
    context: dict[str, Any] = {"operation": operation, "kind": kind}
    if not operation.is_finished or operation.problem is None:
        return context
    revision = newest_revision(operation.problem)
    context["is_current"] = operation.content_digest == content_digest(revision)
    return context | _shown(kind.report, kind, revision)


@singledispatch
def _shown(report: object, kind: Kind, revision: Revision) -> dict[str, Any]:
    """Each type of report that has a template adds its name, and what that needs."""
    return {}


@_shown.register
def _answers(report: NewAnswers, kind: Kind, revision: Revision) -> dict[str, Any]:
    if not (answers := still_open(revision, report.answers)):
        return {}
    style = revision.style
    return {
        "report_name": "answers",
        "seen": answers_stamp(answers),
        "answers": [(x, _input_excerpt(style, x.input), *_where_they_differ(x)) for x in answers],
        "is_current": kind.answers_hold(revision),
    }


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


def _input_excerpt(style: Style, data: bytes) -> str:
    text = style.input_on_one_line(data[:_READ_BYTES].decode(errors="replace"))
    return printable(text, _EXCERPT_CHARACTERS)


@_shown.register
def _matrix(report: VerifyReport, kind: Kind, revision: Revision) -> dict[str, Any]:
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
    return {
        "report_name": "matrix",
        "report": report,
        "rows": rows,
        "columns": [(n + 1, report.cases[n]) for n in columns],
        "outdated": count_outdated(kind.problem),
        "differences": draft_differences(kind.problem),
        "has_same_wording": kind.arguments.get("seen") == draft_stamp(kind.problem),
    }


@_shown.register
def _offer(report: HardenReport, kind: Kind, revision: Revision) -> dict[str, Any]:
    offered = [
        (case, _input_excerpt(revision.style, case.data.input), _excerpt(case.data.answer))
        for case in report.cases
    ]
    present = set(revision.cases.values_list("input", flat=True))
    missing = sum(Blob.holding(case.data.input).digest not in present for case in report.cases)
    return {
        "report_name": "offer",
        "report": report,
        "offered": offered,
        "missing": missing,
        "is_current": kind.answers_hold(revision),
    }


@_shown.register
def _changes(rejudge: Rejudge, kind: Kind, revision: Revision) -> dict[str, Any]:
    shown = rejudge.changes[:_MOST_CHANGES]
    submissions = Submission.objects.filter(id__in=[change.submission_id for change in shown])
    names = dict(submissions.values_list("id", "user__username"))
    return {
        "report_name": "changes",
        "report": rejudge,
        "tally": Counter((each.before, each.after) for each in rejudge.changes).most_common(),
        "changes": [(change, names.get(change.submission_id)) for change in shown],
    }
