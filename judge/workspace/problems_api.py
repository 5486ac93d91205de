"""Routes that tell of problems and languages."""

from typing import Any

from ninja import Query, Router

from judge.api import schemas
from judge.api.authentication import ANYONE, MaybeCaller, user_id_of
from problems.store.samples import samples_of
from submissions.intake.availability import language_availability
from submissions.intake.refusals import UnknownProblemError
from submissions.progress.marks import problems_with_marks

_SUMMARY = tuple(schemas.ProblemSummary.model_fields)

router = Router()


@router.get("/problems", response=schemas.ProblemPage, auth=ANYONE)
def list_problems(request: MaybeCaller, paging: Query[schemas.Paging]) -> dict[str, Any]:
    problems = problems_with_marks(user_id_of(request))
    return {"items": list(problems.values(*_SUMMARY)[paging.window]), "count": problems.count()}


@router.get("/problems/{slug}", response=schemas.with_errors(schemas.ProblemDetail), auth=ANYONE)
def get_problem(request: MaybeCaller, slug: str) -> schemas.ProblemDetail:
    problems = problems_with_marks(user_id_of(request)).named(slug)
    problem = problems.select_related("published_revision").first()
    if problem is None or problem.published_revision is None:
        raise UnknownProblemError(slug)
    task = problem.published_revision.task
    return schemas.ProblemDetail(
        **{name: getattr(problem, name) for name in _SUMMARY},
        statement=problem.statement,
        signature=task.signature,
        samples=samples_of(problem.published_revision),
        limits=task.limits,
        starter_code={
            name: state.language.starter_code(task.signature)
            for name, state in language_availability().items()
            if state.is_available
        },
    )


@router.get("/languages", response=schemas.LanguageList, auth=ANYONE)
def list_languages(request: MaybeCaller) -> schemas.LanguageList:
    items = [
        schemas.LanguageState(
            name=name,
            title=state.language.title,
            available=state.is_available,
            version=state.version,
            reason=state.reason,
            libraries=list(state.language.libraries),
        )
        for name, state in language_availability().items()
    ]
    return schemas.LanguageList(items=items)
