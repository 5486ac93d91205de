"""A problem package, read whole: every case has its answer, and generated cases are made."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from problems.definition.case import Case
from problems.definition.solution import Solution, choose_reference
from problems.definition.task import Task
from sandbox.text import printable

# In characters. It is checked where text comes in, never on reading what is stored.
LONGEST_MARKDOWN = 200_000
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
    cases: tuple[Case, ...]
    solutions: tuple[Solution, ...] = ()
    traps: tuple[Trap, ...] = ()
    generated: Generated | None = None
    topics: tuple[str, ...] = ()
    study: dict[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict)
    attachments: dict[str, bytes] = field(default_factory=dict)
    credits: Credits = field(default_factory=Credits)

    @property
    def search_task(self) -> Task:
        """For inputs that are no cases, and so have no flags of their own."""
        return self.task.with_flags(case.validator_flags for case in self.cases)

    @property
    def reference(self) -> Solution | None:
        return choose_reference(self.solutions)
