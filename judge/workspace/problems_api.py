"""Routes that tell of problems and languages."""

from typing import Any, cast

from ninja import Query, Router
from pydantic import BaseModel, Field

from judge.api.authentication import ANYONE, MaybeCaller, user_id_of
from judge.api.schemas import Paging, with_errors
from judge.workspace.signature_schemas import ClassSignature, FunctionSignature
from problems.finding.query import LONGEST_QUERY
from problems.store.listing import narrowed
from problems.store.loading import samples_of
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import as_keys
from submissions.access import visible_listing
from submissions.intake.availability import language_availability
from submissions.intake.refusals import UnknownProblemError
from submissions.progress.marks import Marks, marks_of, problems_with_marks

router = Router()


class ProblemSummary(BaseModel):
    slug: str
    title: str
    difficulty: str
    topics: list[str]
    solved: bool
    attempted: bool


class FoundProblem(ProblemSummary):
    found_by: list[str] = Field(
        default=[],
        description="With `q`: the names, topics or companies that matched, if not its title.",
    )


class ProblemSearch(Paging):
    q: str = Field("", description=f"Best matches first. {LONGEST_QUERY} characters are read.")
    difficulty: str = ""
    topic: str = ""


class ProblemPage(BaseModel):
    items: list[FoundProblem]
    count: int


class Sample(BaseModel):
    """Unless it reads stdin, data is JSON, one value a line. A class has two: names, arguments."""

    name: str
    description: str
    input: str
    answer: str


class ProblemDetail(ProblemSummary):
    statement: str = Field(description="Markdown.")
    signature: FunctionSignature | ClassSignature | None = Field(
        description="As in practice.yaml. Null where it reads stdin."
    )
    samples: list[Sample]
    limits: Limits
    starter_code: dict[str, str] = Field(description="For each language that it can be solved in.")


class LanguageState(BaseModel):
    name: str
    title: str
    installed: bool = Field(description="False if this site does not have it at all.")
    available: bool
    version: str
    reason: str = Field(description="Why it is not available.")
    libraries: list[str]


class LanguageList(BaseModel):
    items: list[LanguageState]


_SUMMARY = tuple(ProblemSummary.model_fields)


@router.get("/problems", response=ProblemPage, auth=ANYONE, exclude_unset=True)
def list_problems(request: MaybeCaller, search: Query[ProblemSearch]) -> ProblemPage:
    listing, marks = visible_listing(user_id_of(request)), marks_of(user_id_of(request))
    findings = listing.find(search.q)
    found = narrowed(listing.best_first(findings), search.difficulty, search.topic)
    items = []
    for entry in found[search.window]:
        own = marks.get(entry.id, Marks())
        item = FoundProblem(
            slug=entry.slug,
            title=entry.title,
            difficulty=entry.difficulty,
            topics=list(entry.topics),
            solved=own.is_solved,
            attempted=own.is_attempted,
        )
        if entry.id in findings.reasons:
            item.found_by = [reason.name.text for reason in findings.reasons[entry.id]]
        items.append(item)
    return ProblemPage(items=items, count=len(found))


@router.get(
    "/problems/{slug}",
    response=with_errors(ProblemDetail),
    auth=ANYONE,
    by_alias=True,
    exclude_unset=True,
)
def get_problem(request: MaybeCaller, slug: str) -> ProblemDetail:
    problems = problems_with_marks(user_id_of(request)).named(slug)
    problem = problems.select_related("published_revision").first()
    if problem is None or problem.published_revision is None:
        raise UnknownProblemError(slug)
    task = problem.published_revision.task
    return ProblemDetail(
        **{name: getattr(problem, name) for name in _SUMMARY},
        statement=problem.statement,
        signature=cast(Any, as_keys(task.signature)),
        samples=[
            Sample(
                name=x.name,
                description=x.description,
                input=x.data.input_text,
                answer=x.data.answer_text,
            )
            for x in samples_of(problem.published_revision)
        ],
        limits=task.limits,
        starter_code={
            name: state.language.starter_code(task.signature)
            for name, state in language_availability().items()
            if state.is_available and not state.language.syntax.cannot_express(task.signature)
        },
    )


@router.get("/languages", response=LanguageList, auth=ANYONE)
def list_languages(request: MaybeCaller) -> LanguageList:
    items = [
        LanguageState(
            name=name,
            title=state.language.title,
            installed=state.is_installed,
            available=state.is_available,
            version=state.version,
            reason=state.reason,
            libraries=list(state.language.libraries),
        )
        for name, state in language_availability().items()
    ]
    return LanguageList(items=items)
