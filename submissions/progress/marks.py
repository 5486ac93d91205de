"""Solved and attempted marks: written with each verdict, read by lists."""

from datetime import datetime

from django.db.models import Exists, F, OuterRef, Value
from django.db.models.functions import Coalesce, Least

from problems.grading.results import Verdict
from problems.models import Problem
from problems.models.problem import ProblemQuerySet
from submissions.models import Progress, Submission


def problems_with_marks(user_id: int | None) -> ProblemQuerySet:
    """The published problems, each with `solved` and `attempted`. A solved one is attempted too."""
    own = Progress.objects.filter(user=user_id, problem=OuterRef("pk"))
    return Problem.objects.published().annotate(
        solved=Exists(own.filter(solved_at__isnull=False)),
        attempted=Exists(own.filter(attempts__gt=0)),
    )


def count_attempt(submission: Submission, verdict: Verdict) -> None:
    """Call it once, in the verdict's transaction. The judge's own fault is no attempt."""
    if verdict is Verdict.JUDGE_ERROR:
        return
    changes: dict[str, object] = {"attempts": F("attempts") + 1}
    if verdict is Verdict.ACCEPTED:
        changes["solved_at"] = _earlier_of("solved_at", submission.created_at)
    key = {"user_id": submission.user_id, "problem_id": submission.problem_id}
    if not Progress.objects.filter(**key).update(**changes):
        Progress.objects.bulk_create([Progress(**key)], ignore_conflicts=True)
        Progress.objects.filter(**key).update(**changes)


def _earlier_of(column: str, moment: datetime) -> Least:
    return Least(Coalesce(column, Value(moment)), Value(moment))
