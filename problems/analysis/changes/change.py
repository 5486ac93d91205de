"""One small change to a source."""

from dataclasses import dataclass
from enum import StrEnum

_QUOTED_CHARACTERS = 60


class Kind(StrEnum):
    COMPARISON = "comparison"
    OPERATOR = "operator"
    NEGATION = "negation"
    PRECEDENCE = "precedence"
    CONSTANT = "constant"
    OFF_BY_ONE = "off by one"
    DIRECTION = "direction"
    SWAP = "swap"
    VARIABLE = "variable"
    FIELD = "field"
    SPELLING = "spelling"
    EXPRESSION = "expression"
    IDIOM = "idiom"
    TYPE = "type"
    KEYWORD = "keyword"
    ORDER = "order"
    DEPTH = "depth"
    REMOVED_PART = "removed part"
    REMOVED_STATEMENT = "removed statement"
    ADDED_PART = "added part"
    ADDED_COPY = "added copy"
    ADDED_CONDITION = "added condition"
    ADDED_GUARD = "added guard"
    ADDED_STATEMENT = "added statement"


@dataclass(frozen=True, slots=True)
class Change:
    """Puts `replacement` in place of the source's characters from `start` to `end`.

    `line` counts from 1, and is the one at fault: for an insertion, the one that it goes before.
    `likelihood`, above 0 and at most 1, is an estimate of how often such a change is the mend.
    """

    line: int
    start: int
    end: int
    replacement: str
    kind: Kind
    likelihood: float
    description: str

    def apply(self, source: str) -> str:
        return source[: self.start] + self.replacement + source[self.end :]


def quote(code: str) -> str:
    """On one line, in backticks. Its own backticks would end the quotation."""
    code = " ".join(code.split()).replace("`", "'")
    return f"`{code}`" if len(code) <= _QUOTED_CHARACTERS else f"`{code[:_QUOTED_CHARACTERS]}…`"
