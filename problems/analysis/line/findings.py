"""What a search for the line reports, and when there can be one. All of it may be shown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mend:
    """One change that was run, and passed.

    `line` counts from 1. `before` is the whole lines from `first_line` on that the change touches,
    and `after` is what they become. `description` is a sentence, with code in backticks.
    """

    line: int
    description: str
    first_line: int
    before: str
    after: str


@dataclass(frozen=True)
class LineFindings:
    """`tried` counts the changes that were run."""

    mend: Mend | None = None
    tried: int = 0
