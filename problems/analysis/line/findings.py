"""What a search for the line reports, and when there can be one. All of it may be shown."""

from dataclasses import dataclass
from typing import Self

from problems.analysis.changes.change import Change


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

    @classmethod
    def of(cls, change: Change, source: str) -> Self:
        start = source.rfind("\n", 0, change.start) + 1
        end = f"{source}\n".index("\n", change.end)
        before = source[start:end].split("\n")
        after = f"{source[start : change.start]}{change.replacement}{source[change.end : end]}"
        lines = after.split("\n")
        first_line = source.count("\n", 0, start) + 1
        while len(before) > 1 and before[-1:] == lines[-1:]:
            del before[-1], lines[-1]
        while len(before) > 1 and before[:1] == lines[:1]:
            del before[0], lines[0]
            first_line += 1
        return cls(change.line, change.description, first_line, "\n".join(before), "\n".join(lines))


@dataclass(frozen=True)
class LineFindings:
    """`tried` counts the changes that were run."""

    mend: Mend | None = None
    tried: int = 0
    # The problem's own code failed, so nothing was learnt of the solution.
    has_failed: bool = False
