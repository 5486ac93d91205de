"""New answers from the reference solution, which an admin looks over before they are stored."""

from collections.abc import Collection
from dataclasses import dataclass

from problems.models import Blob, Problem, Revision
from problems.store.drafts import EditingError, open_draft


@dataclass(frozen=True)
class NewAnswer:
    """`key` is that of the case."""

    key: str
    name: str
    input: bytes
    old: bytes
    new: bytes


@dataclass(frozen=True)
class NewAnswers:
    answers: tuple[NewAnswer, ...]


def still_open(revision: Revision, answers: Collection[NewAnswer]) -> list[NewAnswer]:
    """Those whose case still has the input and the old answer that they show."""
    stored = set(revision.cases.values_list("key", "input", "answer"))
    return [
        each
        for each in answers
        if (each.key, Blob.holding(each.input).digest, Blob.holding(each.old).digest) in stored
    ]


def store_answers(problem: Problem, answers: Collection[NewAnswer]) -> None:
    """Raises EditingError."""
    with open_draft(problem) as draft:
        if not answers:
            raise EditingError("No answer was chosen, so nothing was changed.")
        for each, digest in zip(answers, Blob.objects.keep(x.new for x in answers), strict=True):
            draft.cases.filter(key=each.key).update(answer=digest)
