"""Marks on problems: those that lists show, and those that a learner sets by hand."""

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from problems.models import Problem
from problems.models.problem import ProblemQuerySet
from submissions.models import Progress
from submissions.progress.records import changing


def problems_with_marks(user_id: int | None) -> ProblemQuerySet:
    """The published problems, each with `solved` (by hand, too) and `attempted`."""
    own = Progress.objects.filter(user=user_id, problem=OuterRef("pk"))
    return Problem.objects.published().annotate(
        solved=Exists(own.filter(Q(solved_at__isnull=False) | Q(marked_solved_at__isnull=False))),
        attempted=Exists(own.filter(attempts__gt=0)),
    )


def set_marks(
    user_id: int,
    problem_id: int,
    *,
    marked_solved: bool | None = None,
    bookmarked: bool | None = None,
    wants_reviews: bool | None = None,
) -> Progress:
    """None leaves a mark as it is. Taking back a mark by hand never undoes a judged solve."""
    with changing(user_id, problem_id) as progress:
        if marked_solved is not None:
            moment = progress.marked_solved_at or timezone.now()
            progress.marked_solved_at = moment if marked_solved else None
        if bookmarked is not None:
            progress.is_bookmarked = bookmarked
        if wants_reviews is not None:
            progress.wants_reviews = wants_reviews
    return progress
