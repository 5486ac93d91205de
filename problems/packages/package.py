"""A problem package, read whole: every case has its answer, and generated cases are made."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from problems.grading.task import Case, CaseData, Solution, Task


class PackageError(Exception):
    """The package cannot be read. The text names the file and the cause."""


@dataclass(frozen=True)
class PackageCase:
    """`name` is the path below data/sample or data/secret, with no extension."""

    name: str
    data: CaseData
    is_sample: bool = False
    is_generated: bool = False
    description: str = ""
    hint: str = ""
    full_feedback: bool = False
    validator_flags: tuple[str, ...] = ()

    def for_grading(self) -> Case:
        return Case(
            name=self.name,
            load=lambda: self.data,
            is_sample=self.is_sample,
            hint=self.hint,
            full_feedback=self.full_feedback,
            validator_flags=self.validator_flags,
        )


@dataclass(frozen=True)
class PackageSolution:
    """`path` lies below submissions/, and its folder says what is expected: accepted/bfs.py."""

    path: str
    solution: Solution


@dataclass(frozen=True)
class Trap:
    name: str
    solutions: tuple[str, ...]
    explanation: str


@dataclass(frozen=True)
class Generated:
    count: int
    seed: int


@dataclass(frozen=True)
class Package:
    """`statement` is Markdown. `study` holds practice.yaml's other keys, such as hints."""

    slug: str
    title: str
    difficulty: str
    statement: str
    task: Task
    cases: tuple[PackageCase, ...]
    solutions: tuple[PackageSolution, ...] = ()
    traps: tuple[Trap, ...] = ()
    generated: Generated | None = None
    topics: tuple[str, ...] = ()
    study: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()

    @property
    def reference(self) -> Solution | None:
        chosen = choose_reference(self.solutions)
        return chosen.solution if chosen else None


def choose_reference(solutions: Iterable[PackageSolution]) -> PackageSolution | None:
    """The first accepted Python solution by name, else the first accepted one."""
    accepted = (each for each in solutions if each.path.startswith("accepted/"))
    return min(
        accepted, key=lambda each: (each.solution.language != "python", each.path), default=None
    )
