"""The revision that an operation works on, which an admin may change at any moment."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from problems.models import Problem, Revision
from problems.store.drafts import locked
from problems.store.loading import newest_revision
from problems.store.publishing import content_digest
from submissions.models import Operation
from submissions.operations.slices import OperationError


def problem_of(operation: Operation) -> Problem:
    assert operation.problem is not None
    return operation.problem


def file_of(operation: Operation) -> bytes:
    assert operation.file is not None
    return bytes(operation.file.data)


def answering_digest(revision: Revision) -> str:
    """Of all that decides whether an input is valid, and what its answer is."""
    return hashlib.sha256(ascii((revision.task, revision.reference)).encode()).hexdigest()


def answers_hold(operation: Operation, revision: Revision) -> bool:
    return bool(operation.arguments.get("answering") == answering_digest(revision))


def subject_of(operation: Operation, *, only_adds: bool = False) -> Revision:
    """Raises OperationError if it is no longer as it was at the start.

    Work that only adds cases is not troubled by changes to other cases or solutions.
    """
    revision = newest_revision(problem_of(operation))
    if only_adds:
        is_same = answers_hold(operation, revision)
    else:
        is_same = content_digest(revision) == operation.content_digest
    if not is_same:
        raise OperationError("The draft was changed in the meantime. Start this again.")
    return revision


@contextmanager
def unchanged(operation: Operation, *, only_adds: bool = False) -> Iterator[Revision]:
    """The same, and it stays so until the transaction ends."""
    with locked(problem_of(operation)):
        yield subject_of(operation, only_adds=only_adds)
