"""Routes for a problem's hints and editorial."""

from ninja import Router, Schema

from judge.api.authentication import ANYONE, Caller, MaybeCaller, user_id_of
from judge.api.schemas import with_errors
from problems.definition.study_material import Editorial, Link
from problems.models import Problem
from problems.store.study_material import code_of
from submissions.access import visible_problems, visible_study
from submissions.intake.refusals import UnknownProblemError
from submissions.models import Progress
from submissions.progress.hints import give_up, take_hint
from submissions.progress.records import progress_of

router = Router()


class EditorialFile(Schema):
    language: str
    source: str


class StudyState(Schema):
    """`hints` are the opened ones. While the editorial is locked it is null, with no `files`."""

    companies: list[str]
    link: Link | None
    timer_minutes: int
    hints: list[str]
    hint_count: int
    has_editorial: bool
    editorial: Editorial | None
    files: dict[str, EditorialFile]


@router.get("/problems/{slug}/study", response=with_errors(StudyState), auth=ANYONE)
def get_study(request: MaybeCaller, slug: str) -> StudyState:
    problem = _problem(user_id_of(request), slug)
    return _state(problem, progress_of(user_id_of(request), problem.pk))


@router.post("/problems/{slug}/hints/{number}", response=with_errors(StudyState))
def open_next_hint(request: Caller, slug: str, number: int) -> StudyState:
    problem = _problem(request.auth.pk, slug)
    return _state(problem, take_hint(request.auth.pk, problem, number))


@router.post("/problems/{slug}/give-up", response=with_errors(StudyState))
def give_up_problem(request: Caller, slug: str) -> StudyState:
    problem = _problem(request.auth.pk, slug)
    return _state(problem, give_up(request.auth.pk, problem.pk))


def _problem(user_id: int | None, slug: str) -> Problem:
    if problem := visible_problems(user_id).named(slug).first():
        return problem
    raise UnknownProblemError(slug)


def _state(problem: Problem, progress: Progress) -> StudyState:
    study = visible_study(problem, progress)
    files = {
        each.path: EditorialFile(language=each.language, source=each.source)
        for solutions in (code_of(problem, study.editorial) if study.editorial else ())
        for each in solutions
    }
    return StudyState(**vars(study), files=files)
