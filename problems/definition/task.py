"""What grading needs to know of a problem."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from problems.styles import Style, style_of
from problems.styles.comparison import Comparison
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import Signature


@dataclass(frozen=True)
class SourceFile:
    name: str
    text: str


def input_digest(case_input: bytes) -> str:
    return hashlib.sha256(case_input).hexdigest()[:16]


@dataclass(frozen=True)
class InputGroup:
    """The inputs, by digest, for which a package gives an input validator these arguments."""

    arguments: tuple[str, ...]
    inputs: tuple[str, ...]


@dataclass(frozen=True)
class Validator:
    """A program that gives its judgement as an exit status. `name` is its file's or folder's."""

    name: str
    files: tuple[SourceFile, ...]
    arguments: tuple[str, ...] = ()
    # In place of `arguments`, where they differ from case to case.
    groups: tuple[InputGroup, ...] = ()

    def arguments_for(self, case_input: bytes) -> list[tuple[str, ...]]:
        """Those of each group that holds the input."""
        return self._arguments_by_input.get(input_digest(case_input), [])

    @cached_property
    def _arguments_by_input(self) -> dict[str, list[tuple[str, ...]]]:
        found: dict[str, list[tuple[str, ...]]] = {}
        for group in self.groups:
            for digest in group.inputs:
                found.setdefault(digest, []).append(group.arguments)
        return found


@dataclass(frozen=True)
class Task:
    """With no signature, a solution reads stdin and writes stdout. `rules` is rules.py's text."""

    signature: Signature | None = None
    limits: Limits = field(default_factory=Limits)
    comparison: Comparison = field(default_factory=Comparison)
    rules: str = ""
    input_validators: tuple[Validator, ...] = ()
    # These replace the comparison, and each of them must accept an output.
    output_validators: tuple[Validator, ...] = ()

    @cached_property
    def style(self) -> Style:
        return style_of(self.signature)
