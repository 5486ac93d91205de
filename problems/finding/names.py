"""All that a problem may be found by."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from problems.finding.query import number_word
from problems.finding.words import without_fillers, words_of

_NUMBERED = re.compile(r"(?:leetcode|lc)\W*\d+", re.IGNORECASE)


class Kind(StrEnum):
    TITLE = "title"
    OTHER_NAME = "other_name"
    SLUG = "slug"
    LINK = "link"
    COMPANY = "company"
    TOPIC = "topic"
    DIFFICULTY = "difficulty"


@dataclass(frozen=True)
class Name:
    kind: Kind
    text: str

    @cached_property
    def words(self) -> list[str]:
        """The number at the end of `LeetCode 3` is the problem's, so `three` does not find it."""
        words = words_of(self.text)
        is_numbered = self.kind == Kind.LINK or _NUMBERED.fullmatch(self.text)
        if is_numbered and words and words[-1].isdecimal():
            words[-1] = number_word(words[-1])
        return words

    @cached_property
    def size(self) -> int:
        return len(without_fillers(self.words))


@dataclass(frozen=True)
class Findable:
    """`slugs` are those that name it in an address, here or on another site."""

    id: int
    names: Iterable[Name]
    slugs: Iterable[str]
