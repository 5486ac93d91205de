"""What a slice of an operation hands back, and how its state is kept until the next."""

import zlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

from problems.analysis.slicing import Progress
from submissions.models import Operation

# Between slices, other long work gets its turn.
SLICE_SECONDS = 2

State = TypeVar("State")


class OperationError(Exception):
    """It cannot be done. The text tells the admin why."""


@dataclass(frozen=True)
class Unfinished:
    """`language` is one that the worker of the next slice must have."""

    state: bytes
    progress: Progress
    language: str = ""


@dataclass(frozen=True)
class Finished:
    """`has_passed` is false where the work was done, and what it checked is wanting."""

    summary: str
    notes: tuple[str, ...] = ()
    report: bytes = b""
    has_passed: bool = True
    file: bytes | None = None


# A slice's work returns one of these, which is called in the fence's transaction to store it.
Ending = Callable[[], Unfinished | Finished]


def pack(state: Any) -> bytes:
    return zlib.compress(_adapter(state.__class__).dump_json((state,)), level=1)


def unpack(kind: type[State], operation: Operation) -> State | None:
    if not operation.state:
        return None
    state: State = _adapter(cast(Hashable, kind)).validate_json(zlib.decompress(operation.state))[0]
    return state


def ending_with(outcome: Unfinished | Finished) -> Ending:
    """For a slice that changes nothing but its operation."""
    return lambda: outcome


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    """In a tuple, as pydantic takes no settings for a dataclass. Case data may be any bytes."""
    return TypeAdapter(
        tuple[kind],
        config=ConfigDict(
            ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants"
        ),
    )
