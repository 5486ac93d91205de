"""What grading needs to know of a problem."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from problems.styles import Style, style_of
from problems.styles.comparison import Comparison
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import Signature

_MOST_SETS_OF_FLAGS = 8
_VOUCHING = re.compile(r"^[^#\n]*\b(validate|generate)\b", re.MULTILINE)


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
    # Set for a search, whose inputs have no flags of their own: see `with_flags`.
    search_flags: tuple[tuple[str, ...], ...] = ()

    @cached_property
    def style(self) -> Style:
        return style_of(self.signature)

    def with_flags(self, of_cases: Iterable[tuple[str, ...]]) -> Self:
        """On an input that is no case, an answer is wrong only under the flags of every case."""
        flags = tuple(each for each, _ in Counter(of_cases).most_common(_MOST_SETS_OF_FLAGS))
        return replace(self, search_flags=flags if any(flags) else ())

    @property
    def may_have_new_inputs(self) -> bool:
        """Whether anything seems able to vouch for an input that is no case. It runs no code."""
        return bool(self.input_validators or _VOUCHING.search(self.rules))
