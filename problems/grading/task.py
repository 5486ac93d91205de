"""What grading needs to know of a problem."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from sandbox.limits import Limits
from sandbox.signature import Signature


@dataclass(frozen=True)
class Comparison:
    mode: Literal["exact", "any_order", "tolerance"] = "exact"
    tolerance: float = 0.0


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str


@dataclass(frozen=True)
class Validator:
    """A program that gives its judgement as an exit status. `name` is its file's or folder's."""

    name: str
    files: tuple[SourceFile, ...]
    arguments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Task:
    """With no signature, a solution reads stdin and writes stdout. `rules` is rules.py's text."""

    signature: Signature | None = None
    limits: Limits = field(default_factory=Limits)
    comparison: Comparison = Comparison()
    rules: str = ""
    input_validators: tuple[Validator, ...] = ()
    # These replace the comparison, and each of them must accept an output.
    output_validators: tuple[Validator, ...] = ()


@dataclass(frozen=True)
class Solution:
    language: str
    source: str


@dataclass(frozen=True)
class CaseData:
    """Function-style data is canonical: compact ASCII JSON, one value a line."""

    input: bytes
    answer: bytes


@dataclass(frozen=True)
class Case:
    """`load` is called when the case's turn comes, so that one case is in memory at a time."""

    name: str
    load: Callable[[], CaseData]
    is_sample: bool = False
    hint: str = ""
    full_feedback: bool = False
    validator_flags: tuple[str, ...] = ()
