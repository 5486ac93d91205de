"""Turning a stored revision back into a package: the reverse of `storing`."""

from problems.definition.case import Case, CaseData
from problems.definition.package import Generated, Package
from problems.models import Blob, Problem, Revision
from problems.store.wording import wording_of


def newest_revision(problem: Problem) -> Revision:
    """The draft, or else the published revision."""
    return problem.revisions.order_by("-id")[0]


def load_package(revision: Revision) -> Package:
    """With the newest wording, and with all case data in memory."""
    wording = wording_of(revision.problem)
    return Package(
        slug=revision.problem.slug,
        title=wording["title"],
        difficulty=wording["difficulty"],
        statement=wording["statement"],
        topics=tuple(wording["topics"]),
        study=wording["study"],
        pictures=_load_files(wording["pictures"]),
        attachments=_load_files(wording["attachments"]),
        credits=Problem(credits=wording["credits"]).origin,
        task=revision.task,
        cases=load_cases(revision),
        solutions=revision.load_solutions(),
        traps=revision.load_traps(),
        generated=Generated(**revision.generated) if revision.generated else None,
    )


def _load_files(digests: dict[str, str]) -> dict[str, bytes]:
    data = Blob.objects.read(digests.values())
    return {name: data[digest] for name, digest in digests.items()}


def load_cases(revision: Revision) -> tuple[Case, ...]:
    revision.require_whole()
    cases = list(revision.cases.all())
    data = Blob.objects.read({each for case in cases for each in (case.input_id, case.answer_id)})
    return tuple(x.as_case(CaseData(data[x.input_id], data[x.answer_id])) for x in cases)


def samples_of(revision: Revision) -> list[Case]:
    rows = revision.cases.filter(is_sample=True).select_related("input", "answer")
    return [x.as_case(CaseData(bytes(x.input.data), bytes(x.answer.data))) for x in rows]
