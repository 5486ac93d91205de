"""Telling learners of the verdicts that a rejudge has changed, until they say they have seen it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import F, QuerySet

from problems.grading.results import Verdict
from problems.models import Problem
from submissions.models import Progress, Submission, VerdictChange

_MOST_PROBLEMS = 3
_MOST_LISTED = 5


@dataclass(frozen=True)
class Notice:
    """Of one problem. `until` is the time of its newest change."""

    problem: Problem
    changes: list[VerdictChange]
    unlisted: int
    reasons: list[str]
    until: datetime
    is_solve_lost: bool


def note_change(submission: Submission, before: str, after: str, reason: str) -> None:
    """A change that has not been seen yet is carried into the next."""
    unseen = _unseen(submission.user_id).filter(submission=submission).first()
    if unseen and unseen.before != after:
        before = unseen.before
        reason = unseen.reason if reason in unseen.reason else f"{unseen.reason} {reason}"
    columns = {"before": before, "after": after, "reason": reason, "is_seen": False}
    VerdictChange.objects.update_or_create(
        submission=submission, defaults={"user_id": submission.user_id, **columns}
    )


def notices_for(user_id: int, problem_id: int | None = None) -> list[Notice]:
    unseen = _unseen(user_id).annotate(problem_id=F("submission__problem"))
    if problem_id:
        unseen = unseen.filter(submission__problem=problem_id)
    by_problem: dict[int, list[VerdictChange]] = defaultdict(list)
    for change in unseen.order_by("-changed_at"):
        by_problem[change.problem_id].append(change)
    return [_notice(user_id, *each) for each in [*by_problem.items()][:_MOST_PROBLEMS]]


def mark_seen(user_id: int, problem_id: int, until: datetime) -> None:
    shown = _unseen(user_id).filter(submission__problem=problem_id, changed_at__lte=until)
    shown.update(is_seen=True)


def _unseen(user_id: int) -> QuerySet[VerdictChange]:
    return VerdictChange.objects.filter(user=user_id, is_seen=False)


def _notice(user_id: int, problem_id: int, changes: list[VerdictChange]) -> Notice:
    listed = sorted(changes, key=lambda each: Verdict.ACCEPTED not in (each.before, each.after))
    unsolved = Progress.objects.filter(
        user=user_id, problem=problem_id, solved_at=None, marked_solved_at=None
    )
    return Notice(
        problem=Problem.objects.only("slug", "title").get(id=problem_id),
        changes=listed[:_MOST_LISTED],
        unlisted=len(listed[_MOST_LISTED:]),
        reasons=[*dict.fromkeys(each.reason for each in listed[:_MOST_LISTED])],
        until=changes[0].changed_at,
        is_solve_lost=any(each.before == Verdict.ACCEPTED for each in changes)
        and unsolved.exists(),
    )
