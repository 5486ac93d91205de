"""The study material that one learner may see. Pages and the API are given nothing more."""

from dataclasses import dataclass

from problems.definition.study_material import Editorial, Link
from problems.models import Problem
from problems.store.study_material import study_of
from submissions.intake.refusals import RefusedError
from submissions.models import Progress
from submissions.progress.hints import open_hint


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

    @property
    def next_hint(self) -> int | None:
        return len(self.hints) + 1 if len(self.hints) < self.hint_count else None


def visible_study(problem: Problem, progress: Progress) -> VisibleStudy:
    study = study_of(problem)
    return VisibleStudy(
        companies=study.companies,
        link=study.link,
        timer_minutes=study.timer_minutes,
        hints=study.hints[: progress.hints_opened],
        hint_count=len(study.hints),
        has_drawing=study.drawing is not None,
        has_editorial=study.editorial is not None,
        editorial=study.editorial if progress.may_see_editorial(len(study.hints)) else None,
    )


def take_hint(user_id: int, problem: Problem, number: int) -> Progress:
    """Asking again for an open hint changes nothing. Raises RefusedError."""
    count = len(study_of(problem).hints)
    if not 1 <= number <= count:
        raise RefusedError(f"There is no such hint: this problem has {count}.")
    progress = open_hint(user_id, problem.pk, number, count)
    if progress.hints_opened < number:
        raise RefusedError(f"Hints open in order: hint {progress.hints_opened + 1} is next.")
    return progress
