"""What a user may see now: problems, study material, lessons, submissions, runs, explanations.

Pages, routes and services ask here, so that a rule has one place. A guest's `user_id` is None.
"""

from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar

from django.db.models import QuerySet, Subquery

from problems.definition.study_material import Editorial, Link
from problems.grading.results import Verdict
from problems.lessons.models import LessonOrList
from problems.models import Problem
from problems.models.problem import ProblemQuerySet
from problems.store.listing import Listing, listing_of
from problems.store.study_material import study_of
from submissions.models import Diagnosis, GrowthMeasurement, Judging, LineSearch, Progress, Run

_Material = TypeVar("_Material", bound=LessonOrList)

_PROBLEM_TEXT = ("submission__problem__statement", "submission__problem__study")


class Viewer(Protocol):
    """A user or a guest, for the rules in which being staff counts."""

    @property
    def pk(self) -> int | None: ...

    @property
    def is_staff(self) -> bool: ...

    def has_perm(self, perm: str) -> bool: ...


def visible_problems(user_id: int | None) -> ProblemQuerySet:
    """Those that they may open and solve. To see a problem is to see its published revision."""
    return Problem.objects.published()


def visible_listing(user_id: int | None) -> Listing:
    return listing_of(visible_problems(user_id))


def may_see_drafts(viewer: Viewer) -> bool:
    """Of every problem, hidden or not."""
    return viewer.has_perm("problems.change_problem")


@dataclass(frozen=True)
class VisibleStudy:
    """`hints` are the opened ones. `editorial` is None while it is locked."""

    companies: tuple[str, ...]
    link: Link | None
    timer_minutes: int
    hints: tuple[str, ...]
    hint_count: int
    has_drawing: bool
    has_editorial: bool
    editorial: Editorial | None
    # Until then, pages fold what would give it away.
    is_approach_known: bool

    @property
    def next_hint(self) -> int | None:
        return len(self.hints) + 1 if len(self.hints) < self.hint_count else None


def visible_study(problem: Problem, progress: Progress) -> VisibleStudy:
    """`progress` is the viewer's own, on that problem."""
    study = study_of(problem)
    is_unlocked = progress.may_see_editorial(len(study.hints))
    return VisibleStudy(
        companies=study.companies,
        link=study.link,
        timer_minutes=study.timer_minutes,
        hints=study.hints[: progress.hints_opened],
        hint_count=len(study.hints),
        has_drawing=study.drawing is not None,
        has_editorial=study.editorial is not None,
        editorial=study.editorial if is_unlocked else None,
        is_approach_known=is_unlocked,
    )


def visible_material(user_id: int | None, model: type[_Material]) -> QuerySet[_Material]:
    """The lessons, or the study lists, that they are offered."""
    return model._default_manager.filter(is_published=True)


def may_edit(viewer: Viewer, model: type[LessonOrList]) -> bool:
    return viewer.is_staff and viewer.has_perm(f"learning.change_{model._meta.model_name}")


def find_material(viewer: Viewer, model: type[_Material], slug: str) -> _Material | None:
    """Until it is published, only those who may edit it can open it."""
    if may_edit(viewer, model):
        return model._default_manager.filter(slug=slug).first()
    return visible_material(viewer.pk, model).filter(slug=slug).first()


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


def line_of(judging: Judging) -> LineSearch | None:
    """None, here and below, until one is started."""
    return getattr(judging, "line", None) if judging.is_finished else None


def growth_of(judging: Judging) -> GrowthMeasurement | None:
    return getattr(judging, "growth", None) if judging.is_finished else None


def may_ask_to_explain(viewer: Viewer, judging: Judging) -> bool:
    """Not even staff may ask for another: what is found changes its owner's rating."""
    return judging.submission.user_id == viewer.pk


def find_run(viewer: Viewer, run_id: int) -> Run | None:
    return Run.objects.select_related("revision__problem").filter(id=run_id, user=viewer.pk).first()


@cache
def _current() -> QuerySet[Judging]:
    """Built once, as it is on every verdict's path. Filter it; never evaluate it as it is."""
    judgings = Judging.objects.filter(is_current=True)
    return judgings.select_related("submission__problem", "submission__verdict_change").defer(
        *_PROBLEM_TEXT
    )
