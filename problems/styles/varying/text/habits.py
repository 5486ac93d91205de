"""What a problem's examples show of one layout: its items, and what each column holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from problems.styles.varying.text.items import Items, find_items
from problems.styles.varying.text.layout import Column, Layout, Record, cells_of, integer

_MOST_WORDS = 200


@dataclass(frozen=True)
class Seen:
    """`words` and `letters` start with the commonest. `numbers` rise."""

    words: list[str]
    letters: list[str]
    numbers: list[int]


@dataclass(frozen=True)
class Habits:
    layout: Layout
    records: Sequence[Record]

    @cached_property
    def items(self) -> list[Items]:
        return find_items(self.layout, self.records)

    @cached_property
    def seen(self) -> dict[Column, Seen]:
        return {column: self._seen_in(column) for column in self.layout.columns}

    def named_by(self, column: Column) -> Items | None:
        return next((each for each in self.items if column in each.names), None)

    def _seen_in(self, column: Column) -> Seen:
        counts = Counter(cell for record in self.records for cell in cells_of(record, column))
        words = [word for word, _ in counts.most_common(_MOST_WORDS)]
        letters = [letter for letter, _ in Counter("".join(words)).most_common()]
        is_spelt = self.layout.blocks[column[0]].is_spelt
        numbers = [] if is_spelt else [x for x in map(integer, counts) if x is not None]
        return Seen(words, letters, sorted(numbers))
