"""A problem package, read whole: every case has its answer, and generated cases are made."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from problems.definition.expectations import FOLDER_EXPECTATIONS, Expectation
from problems.definition.markdown_limit import LONGEST_MARKDOWN
from problems.definition.task import Case, CaseData, Solution, Task
from sandbox.text import printable

_LONGEST_ERROR = 4000


class PackageError(Exception):
    """The package cannot be read. The text names the file and the cause."""


class BadCasesError(PackageError):
    """The package is in order but for its cases: there are none, or one fails a check."""


def check_markdown(place: str, text: str) -> None:
    if len(text) > LONGEST_MARKDOWN:
        raise PackageError(f"{place}: is longer than {LONGEST_MARKDOWN:,} characters")


@contextmanager
def storable_errors() -> Iterator[None]:
    """Messages quote names and keys from the package, which may hold anything."""
    try:
        yield
    except PackageError as error:
        raise type(error)(printable(str(error), _LONGEST_ERROR)) from error.__cause__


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
    # From submissions.yaml. If there are any, they replace the folder's.
    own_expectations: tuple[Expectation, ...] = ()

    @property
    def expectations(self) -> tuple[Expectation, ...]:
        """All of these must hold."""
        folder = self.path.partition("/")[0]
        return self.own_expectations or (FOLDER_EXPECTATIONS.get(folder, Expectation()),)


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
class Source:
    name: str
    url: str = ""


@dataclass(frozen=True)
class Credits:
    """Where a problem comes from. `people` is by role: authors, testers, translators.sv."""

    people: dict[str, tuple[str, ...]] = field(default_factory=dict)
    sources: tuple[Source, ...] = ()
    license: str = "unknown"
    rights_owner: str = ""
    uuid: str = ""


@dataclass(frozen=True)
class Package:
    """`statement` is Markdown. `study` holds practice.yaml's other keys, such as hints.

    `pictures` are by the name that the statement uses; `attachments` are for learners to download.
    """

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
    pictures: dict[str, bytes] = field(default_factory=dict)
    attachments: dict[str, bytes] = field(default_factory=dict)
    credits: Credits = field(default_factory=Credits)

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
