"""Reading submissions and runs. A submission is read through its current judging."""

from functools import cache
from typing import Protocol

from django.db.models import QuerySet, Subquery

from problems.grading.results import Verdict
from problems.models import Problem
from submissions.models import Diagnosis, Judging, Run

_PROBLEM_TEXT = ("submission__problem__statement", "submission__problem__study")


class Viewer(Protocol):
    @property
    def pk(self) -> int: ...

    @property
    def is_staff(self) -> bool: ...


def submissions_of(user_id: int, problem_slug: str | None = None) -> QuerySet[Judging]:
    """Newest first, with `submission.problem` loaded, and without sources or per-case results."""
    judgings = _current().filter(submission__user=user_id)
    if problem_slug is not None:
        # Given `IN` instead of `=`, SQLite walks all of the learner's submissions.
        problem = Subquery(Problem.objects.named(problem_slug).values("id"))
        judgings = judgings.filter(submission__problem=problem)
    return judgings.defer("submission__source", "packed_cases", "details").order_by(
        "-submission__created_at", "-submission_id"
    )


def find_submission(viewer: Viewer, submission_id: int) -> Judging | None:
    """None alike where there is none and where it is another's, unless the viewer is staff."""
    for judging in _current().filter(submission__id=submission_id):
        if viewer.is_staff or judging.submission.user_id == viewer.pk:
            return judging
    return None


def diagnosis_of(judging: Judging) -> Diagnosis | None:
    """Where the verdict leaves no doubt that there is none, it costs no query."""
    may_have_one = judging.is_finished and judging.verdict != Verdict.ACCEPTED
    return getattr(judging, "diagnosis", None) if may_have_one else None


def find_run(viewer: Viewer, run_id: int) -> Run | None:
    return Run.objects.select_related("revision__problem").filter(id=run_id, user=viewer.pk).first()


@cache
def _current() -> QuerySet[Judging]:
    """Built once, as it is on every verdict's path. Filter it; never evaluate it as it is."""
    judgings = Judging.objects.filter(is_current=True)
    return judgings.select_related("submission__problem", "submission__verdict_change").defer(
        *_PROBLEM_TEXT
    )
