"""What every kind of operation is: work that is done, and stored, a slice at a time."""

import hashlib
import zlib
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, cached_property
from typing import Any, Generic, TypeVar, cast

from django.db import transaction
from django.utils import timezone
from pydantic import ConfigDict, TypeAdapter

from problems.analysis.slicing import WorkStatus
from problems.models import Blob, Problem, Revision
from problems.store.drafts import locked
from problems.store.loading import newest_revision
from problems.store.publishing import content_digest
from submissions.models import Job, Operation
from submissions.queue.leases import enqueue

# Between slices, other long work gets its turn.
SLICE_SECONDS = 2

State = TypeVar("State")
Report = TypeVar("Report")


class OperationError(Exception):
    """It cannot be done. The text tells the admin why."""


@dataclass(frozen=True)
class Unfinished:
    """`language` is one that the worker of the next slice must have."""

    state: bytes
    progress: WorkStatus
    language: str = ""


@dataclass(frozen=True)
class Finished:
    """`has_passed` is false where the work was done, and what it checked is wanting."""

    summary: str
    notes: tuple[str, ...] = ()
    report: bytes = b""
    has_passed: bool = True
    file: bytes | None = None


class OperationKind(ABC, Generic[State, Report]):
    """A subclass is a kind, and is listed in `registry`. An instance serves one slice or page."""

    # Stored with each operation.
    name: str
    label: str
    # Of a problem's authoring pages, that which it belongs to.
    tab = "overview"
    # Whether the problem is new to the admin when it ends.
    brings_a_problem = False
    priority = Job.Priority.LONG
    kept_for = timedelta(days=90)
    # Stored as JSON, so their fields are a format: one between slices, the other at the end.
    state_type: type[State]
    report_type: type[Report] | None = None
    outcome: Unfinished | Finished

    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self.arguments: dict[str, Any] = operation.arguments

    @abstractmethod
    def do_slice(self) -> None:
        """Keeps what comes of it in memory, as it may be done more than once."""

    def store(self) -> Unfinished | Finished:
        """Called in the fence's transaction. A kind that changes nothing only sets `outcome`."""
        return self.outcome

    @classmethod
    def confirm(cls, problem: Problem, seen: str | None) -> dict[str, Any]:
        """The arguments for a button's press. Raises OperationError if its page was outdated."""
        return {}

    @classmethod
    def start(
        cls, user_id: int, problem: Problem | None, file: bytes | None = None, **arguments: Any
    ) -> Operation:
        """If the same long work is under way already, as after a double click, returns that."""
        digest = ""
        if problem:
            revision = newest_revision(problem)
            digest, arguments["answering"] = content_digest(revision), _answering_digest(revision)
        with transaction.atomic():
            blob = None if file is None else Blob.objects.keep([file])[0]
            same = {"kind": cls.name, "problem": problem, "content_digest": digest, "file_id": blob}
            for other in Operation.objects.filter(**same, finished_at=None).defer("state"):
                if other.arguments == arguments and cls.priority == Job.Priority.LONG:
                    return other
            operation = Operation.objects.create(**same, user_id=user_id, arguments=arguments)
            enqueue(Job.Kind.OPERATION, operation.id, user_id, "", cls.priority)
        return operation

    @transaction.atomic
    def stop(self) -> None:
        """Without its job, the worker that has it can store nothing."""
        Job.objects.filter(kind=Job.Kind.OPERATION, target_id=self.operation.id).delete()
        Operation.objects.filter(id=self.operation.id, finished_at=None).update(
            stage=Operation.Stage.STOPPED,
            finished_at=timezone.now(),
            summary="It was stopped.",
            state=b"",
            file=None,
        )

    @property
    def problem(self) -> Problem:
        assert self.operation.problem is not None
        return self.operation.problem

    @property
    def file(self) -> bytes:
        assert self.operation.file is not None
        return bytes(self.operation.file.data)

    def saved_state(self) -> State | None:
        """None before the first slice."""
        return _unpack(self.state_type, self.operation)

    @cached_property
    def report(self) -> Report | None:
        if self.report_type is None or not self.operation.is_finished:
            return None
        return _unpack(self.report_type, self.operation)

    def saw_other_than(self, stamp: str) -> bool:
        """Whether its admin's page had another stamp. One stored with none goes unchecked."""
        return bool(self.arguments.get("seen", stamp) != stamp)

    def answers_hold(self, revision: Revision) -> bool:
        # The first digest follows the fields of a Task, which an upgrade may add to.
        return self.arguments.get("answering") == _answering_digest(revision) or self._is_on(
            revision
        )

    def _is_on(self, revision: Revision) -> bool:
        return content_digest(revision) == self.operation.content_digest

    def target_revision(self, *, only_adds: bool = False) -> Revision:
        """Raises OperationError if an admin has changed it since the start.

        Work that only adds cases is not troubled by changes to other cases or solutions.
        """
        revision = newest_revision(self.problem)
        if not (self.answers_hold(revision) if only_adds else self._is_on(revision)):
            raise OperationError("The draft was changed in the meantime. Start this again.")
        return revision

    @contextmanager
    def unchanged(self, *, only_adds: bool = False) -> Iterator[Revision]:
        """The same, and it stays so until the transaction ends."""
        with locked(self.problem):
            yield self.target_revision(only_adds=only_adds)


def _answering_digest(revision: Revision) -> str:
    """Of all that decides whether an input is valid, and what its answer is."""
    reference = revision.reference
    code = reference and (reference.language, reference.source)
    return hashlib.sha256(ascii((revision.task, code)).encode()).hexdigest()


def pack(state: Any) -> bytes:
    return zlib.compress(_adapter(state.__class__).dump_json((state,)), level=1)


def _unpack(kind: type[State], operation: Operation) -> State | None:
    if not operation.state:
        return None
    state: State = _adapter(cast(Hashable, kind)).validate_json(zlib.decompress(operation.state))[0]
    return state


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    """In a tuple, as pydantic takes no settings for a dataclass. Case data may be any bytes."""
    return TypeAdapter(
        tuple[kind],
        config=ConfigDict(
            ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants"
        ),
    )
