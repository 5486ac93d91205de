"""The things that a header numbers, such as a graph's nodes, and the cells that name them."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from problems.styles.varying.text.layout import (
    Block,
    Column,
    Count,
    Extent,
    Layout,
    Record,
    Table,
    cells_of,
    integer,
    with_header,
)

_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Items:
    """`cell` says how many there are. The columns in `names` name them, counting from `first`."""

    layout: Layout
    cell: tuple[int, int]
    names: tuple[Column, ...] = ()
    first: int = 1

    def count_in(self, record: Record) -> int:
        return Count(self.cell).value_in(record) or 0

    def named_in(self, record: Record) -> set[int]:
        """Positions, from 0."""
        cells = (cell for column in self.names for cell in cells_of(record, column))
        return {each for each in map(self.position, cells) if each is not None}

    def position(self, cell: str) -> int | None:
        number = integer(cell)
        return None if number is None or number < self.first else number - self.first

    def offset_of(self, extent: int | Count | Extent) -> int | None:
        """None unless these items give that height or width."""
        return extent.offset if isinstance(extent, Count) and extent.cell == self.cell else None

    def ends_in(self, index: int) -> list[int]:
        """If each row of that block is a link or a query, the columns in which it names items."""
        block = self.layout.blocks[index]
        ends = [place for each, place in self.names if each == index and place is not None]
        offset = self.offset_of(block.height)
        is_listed_by_item = offset == 0 or (offset is not None and len(ends) < 2)
        return [] if block.height == 1 or is_listed_by_item else ends

    def keeping(
        self, record: Record, kept: Sequence[int], heir: int | None = None
    ) -> Record | None:
        """With only the items at these rising positions, renumbered.

        A link to another is dropped, or else passes to `heir`.
        """
        new = [
            self._kept_table(index, block, record[index], kept, heir)
            for index, block in enumerate(self.layout.blocks)
        ]
        whole = self.layout.recounted(with_header(new, self.cell, len(kept)))
        return whole if whole and self.count_in(whole) == len(kept) else None

    def _kept_table(
        self, index: int, block: Block, table: Table, kept: Sequence[int], heir: int | None
    ) -> Table:
        ends, is_kept = self.ends_in(index), set(kept)

        def stays(cell: str) -> bool:
            return (position := self.position(cell)) is None or position in is_kept

        def renumbered(position: int) -> int:
            position = position if heir is None or position in is_kept else heir
            return max(0, bisect_left(kept, position + 1) - 1)

        is_ordering = self._is_ordering(index, table)
        if not ends:
            table = _chosen(table, self.offset_of(block.height), kept)
        table = [_chosen(row, self.offset_of(block.width), kept) for row in table]
        if is_ordering:
            ranks = sorted(map(int, table[0]))
            return [[str(self.first + bisect_left(ranks, int(cell))) for cell in table[0]]]
        if heir is None:
            table = [row for row in table if all(stays(row[end]) for end in ends)]
            if (index, None) in self.names and isinstance(block.width, Extent):
                table = [list(filter(stays, row)) for row in table]
        pairs = zip(table, self.renamed(index, table, renumbered), strict=True)
        # Merging the ends of a link leaves no link.
        return [new for old, new in pairs if _is_loop(old, ends) or not _is_loop(new, ends)]

    def renamed(self, index: int, table: Table, rename: Callable[[int], int]) -> Table:
        places = {place for each, place in self.names if each == index}

        def name(cell: str) -> str:
            position = self.position(cell)
            return cell if position is None else str(self.first + rename(position))

        if not places:
            return table
        return [
            [name(cell) if places & {None, place} else cell for place, cell in enumerate(row)]
            for row in table
        ]

    def _is_ordering(self, index: int, table: Table) -> bool:
        is_list = len(table) == 1 and self.offset_of(self.layout.blocks[index].width) == 0
        if not is_list or (index, None) not in self.names:
            return False
        return set(map(self.position, table[0])) == set(range(len(table[0])))


def _chosen(parts: list[_Part], offset: int | None, kept: Sequence[int]) -> list[_Part]:
    """Where there is one part fewer than there are items, the first item has none."""
    return parts if offset is None else [parts[each + offset] for each in kept[-offset:]]


def _is_loop(row: list[str], ends: list[int]) -> bool:
    return len(ends) == 2 and row[ends[0]] == row[ends[1]]


def find_items(layout: Layout, records: Sequence[Record]) -> list[Items]:
    """For each number in a header that counts something, or that a column never exceeds."""
    totals = {}
    for index, block in enumerate(layout.blocks):
        for place in range(len(records[0][index][0]) if block.is_header else 0):
            values = [Count((index, place)).value_in(each) for each in records]
            if None not in values:
                totals[index, place] = [each or 0 for each in values]
    names: dict[tuple[int, int], list[Column]] = {cell: [] for cell in totals}
    highest = {column: _highest(layout, records, column) for column in layout.columns}
    for column, tops in highest.items():
        height = layout.blocks[column[0]].height
        bounds = [
            (height == Count(cell), sum(values), cell)
            for cell, values in totals.items()
            if tops and (cell[0], cell[1] + 1) <= (column[0], column[1] or 0)
            if all(top <= value for top, value in zip(tops, values, strict=True))
        ]
        if bounds:
            names[min(bounds)[2]].append(column)
    found = []
    for cell, columns in names.items():
        columns = _without_weights(columns, highest)
        is_listed = any(not layout.blocks[block].is_header for block, _ in columns)
        if is_listed or cell in layout.counts:
            has_zero = any("0" in cells_of(each, x) for each in records for x in columns)
            pairs = (pair for x in columns for pair in zip(highest[x], totals[cell], strict=True))
            first = int(not has_zero or any(top == total for top, total in pairs))
            found.append(Items(layout, cell, tuple(columns), first))
    return found


def _highest(layout: Layout, records: Sequence[Record], column: Column) -> list[int]:
    """In each record. Empty unless every cell could name an item, or be -1 for none."""
    tops = []
    for record in records:
        numbers = [integer(cell) for cell in set(cells_of(record, column))]
        if layout.blocks[column[0]].is_spelt or any(x is None or x < -1 for x in numbers):
            return []
        tops.append(max((each or 0 for each in numbers), default=-1))
    return tops


def _without_weights(columns: list[Column], highest: dict[Column, list[int]]) -> list[Column]:
    """A row names two items at most. A third number is a weight, or in front a kind of query."""
    kept = []
    for block in sorted({block for block, _ in columns}):
        own = [each for each in columns if each[0] == block]
        has_kind = max(highest[own[0]]) <= 2 < max(highest[own[-1]])
        kept += own[-2:] if has_kind else own[:2]
    return kept
