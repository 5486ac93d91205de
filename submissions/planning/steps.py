"""The things that a plan is made of, and how long each is expected to take."""

from dataclasses import dataclass
from enum import StrEnum

# For a first solve, with reading the statement and then the editorial.
PROBLEM_MINUTES = {"easy": 20, "medium": 35, "hard": 55}
USUAL_LESSON_MINUTES = 10
LONGEST_STEP_MINUTES = 60


def review_minutes(first_minutes: int) -> int:
    """A little under half of the first solve, to the nearest five."""
    return 5 * round(0.09 * first_minutes)


class Kind(StrEnum):
    LESSON = "lesson"
    PROBLEM = "problem"
    REVIEW = "review"


class Why(StrEnum):
    LESSON = "lesson"
    FIRST = "first"
    CORE = "core"
    LEANING = "leaning"
    EXTRA = "extra"
    SKIPPED = "skipped"
    OFF_ROADMAP = "off_roadmap"
    DUE = "due"
    WARM_UP = "warm_up"


@dataclass(frozen=True)
class Item:
    """A lesson or a problem that the learner can open. A lesson has no difficulty."""

    kind: Kind
    slug: str
    title: str
    minutes: int
    difficulty: str = ""
    is_done: bool = False
    is_begun: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.slug}"


@dataclass(frozen=True)
class Step:
    """An item's place in a plan. `pattern` is a title."""

    kind: Kind
    slug: str
    minutes: int
    why: Why
    pattern: str = ""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.slug}"
