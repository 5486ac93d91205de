"""Turning a stored revision back into a package: the reverse of `storing`."""

from pydantic import TypeAdapter

from problems.definition.expectations import Expectation
from problems.definition.package import Generated, Package, PackageCase, PackageSolution, Trap
from problems.definition.task import CaseData, Solution
from problems.models import Blob, Problem, Revision
from problems.store.wording import wording_of

_EXPECTATIONS = TypeAdapter(tuple[Expectation, ...])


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
        solutions=tuple(
            PackageSolution(
                each.path,
                Solution(each.language, each.source),
                _EXPECTATIONS.validate_python(each.own_expectations),
            )
            for each in revision.solutions.all()
        ),
        traps=tuple(
            Trap(each.name, tuple(each.solutions), each.explanation)
            for each in revision.traps.all()
        ),
        generated=Generated(**revision.generated) if revision.generated else None,
    )


def _load_files(digests: dict[str, str]) -> dict[str, bytes]:
    data = Blob.objects.read(digests.values())
    return {name: data[digest] for name, digest in digests.items()}


def load_cases(revision: Revision) -> tuple[PackageCase, ...]:
    cases = list(revision.cases.all())
    data = Blob.objects.read({each for case in cases for each in (case.input_id, case.answer_id)})
    return tuple(
        PackageCase(
            name=case.name,
            data=CaseData(data[case.input_id], data[case.answer_id]),
            is_sample=case.is_sample,
            is_generated=case.is_generated,
            description=case.description,
            hint=case.hint,
            full_feedback=case.full_feedback,
            validator_flags=tuple(case.validator_flags),
        )
        for case in cases
    )
