"""The revision that an operation works on, which an admin may change at any moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from problems.editing.drafts import locked
from problems.loading import newest_revision
from problems.models import Problem, Revision
from problems.publishing import content_digest
from submissions.models import Operation
from submissions.operations.slices import OperationError


def problem_of(operation: Operation) -> Problem:
    assert operation.problem is not None
    return operation.problem


def file_of(operation: Operation) -> bytes:
    assert operation.file is not None
    return bytes(operation.file.data)


def subject_of(operation: Operation) -> Revision:
    """Raises OperationError if it is no longer as it was at the start."""
    revision = newest_revision(problem_of(operation))
    if content_digest(revision) != operation.content_digest:
        raise OperationError("The draft was changed in the meantime. Start this again.")
    return revision


@contextmanager
def unchanged(operation: Operation) -> Iterator[Revision]:
    """The same, and it stays so until the transaction ends."""
    with locked(problem_of(operation)):
        yield subject_of(operation)
