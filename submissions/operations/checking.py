"""Having a worker check a typed case while its author waits, as the web server runs no rules."""

import time
from collections.abc import Sequence

from problems.definition.package import PackageCase
from problems.definition.task import CaseData
from problems.models import Problem
from problems.store.drafts import EditingError
from submissions.models import Operation
from submissions.operations.slices import unpack
from submissions.operations.starting import start_operation, stop_operation

PATIENCE_SECONDS = 45
_POLL_SECONDS = 0.04


def check_case(
    problem: Problem, user_id: int, given: bytes, answer: bytes | None, flags: Sequence[str]
) -> tuple[CaseData, list[str]]:
    """The whole case, and any warnings. Call it outside a transaction. Raises EditingError."""
    text = None if answer is None else answer.decode()
    kind = Operation.Kind.CHECK
    operation = start_operation(kind, user_id, problem, given, answer=text, flags=list(flags))
    unfinished = Operation.objects.filter(id=operation.id, finished_at=None)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while unfinished.exists():
        if time.monotonic() > deadline:
            stop_operation(operation)
            raise EditingError(
                f"No worker has checked this case within {PATIENCE_SECONDS} s, so it is not "
                "saved. See that a worker is running, and save again."
            )
        _pause()
    operation.refresh_from_db()
    if (case := unpack(PackageCase, operation)) is None:
        raise EditingError(operation.summary)
    return case.data, operation.notes


def _pause() -> None:
    time.sleep(_POLL_SECONDS)
