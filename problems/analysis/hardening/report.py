"""What hardening hands back."""

from dataclasses import dataclass

from problems.definition.case import Case
from problems.grading.results import Verdict


class HardeningError(Exception):
    """The problem cannot be hardened. The text tells its author why."""


@dataclass(frozen=True)
class Survivor:
    """A mutant for which no difference was found. It may be as right as the reference, or not."""

    description: str
    line: int
    diff: str


@dataclass(frozen=True)
class SuspectResult:
    """`case` names the offered case that rejects it; it is None if no difference was found."""

    name: str
    case: str | None
    verdict: Verdict | None


@dataclass(frozen=True)
class HardenReport:
    """`cases` are the offer: hidden, valid, and passed by every accepted solution."""

    mutants: int
    killed_before: int
    killed_after: int
    cases: tuple[Case, ...]
    survivors: tuple[Survivor, ...]
    suspects: tuple[SuspectResult, ...]
    warnings: tuple[str, ...]
    inputs_tried: int
