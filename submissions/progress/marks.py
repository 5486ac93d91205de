"""Marks on problems: those that lists show, and those that a learner sets by hand."""

from functools import cache, reduce
from operator import add
from typing import NamedTuple

from django.db.models import Case, Exists, OuterRef, Q, When
from django.utils import timezone

from problems.models.problem import ProblemQuerySet
from submissions.access import visible_problems
from submissions.models import Progress
from submissions.progress.records import changing


class Marks(NamedTuple):
    is_accepted: bool = False
    is_marked_solved: bool = False
    is_attempted: bool = False
    is_bookmarked: bool = False
    has_note: bool = False

    @property
    def is_solved(self) -> bool:
        return self.is_accepted or self.is_marked_solved


def marks_of(user_id: int | None) -> dict[int, Marks]:
    """By problem id, for the problems on which the learner has done anything."""
    if user_id is None:
        return {}
    conditions = (
        Q(solved_at__isnull=False),
        Q(marked_solved_at__isnull=False),
        Q(attempts__gt=0),
        Q(is_bookmarked=True),
        Q(note__text__gt=""),
    )
    # One number a row, since converting five truth values for each of 2,000 problems is slow.
    bits = [Case(When(each, then=1 << place), default=0) for place, each in enumerate(conditions)]
    rows = Progress.objects.filter(user=user_id).values_list("problem_id", reduce(add, bits))
    return {problem_id: _unpack(packed) for problem_id, packed in rows}


@cache
def _unpack(packed: int) -> Marks:
    return Marks(*(bool(packed >> place & 1) for place in range(len(Marks._fields))))


def problems_with_marks(user_id: int | None) -> ProblemQuerySet:
    """The problems that they may see, each with `solved` (by hand, too) and `attempted`."""
    own = Progress.objects.filter(user=user_id, problem=OuterRef("pk"))
    return visible_problems(user_id).annotate(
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
