"""How a text is laid out: blocks of lines, whose heights and widths earlier numbers may give."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

# A block's rows of cells, and the blocks of one test case.
Table = list[list[str]]
Record = list[Table]
# A block and a column of it. None is every column, where their number varies.
Column = tuple[int, int | None]

_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,18}")


def integer(word: str) -> int | None:
    """A word such as 007, or one too long for 64 bits, is more likely a string of digits."""
    return int(word) if _INTEGER.fullmatch(word) else None


@dataclass(frozen=True)
class Count:
    """A number in a header, and what is added to it: a tree of n nodes has n - 1 edges."""

    cell: tuple[int, int]
    offset: int = 0

    def value_in(self, record: Record) -> int | None:
        block, column = self.cell
        number = integer(record[block][0][column])
        return None if number is None or number + self.offset < 0 else number + self.offset


class Extent(Enum):
    # All the words of a line, or all the lines that are left.
    FREE = auto()
    # A line starts with the number of its other words.
    OWN = auto()


class Repeat(Enum):
    ONCE = auto()
    # The first line has the number of test cases.
    COUNTED = auto()
    TO_THE_END = auto()


@dataclass(frozen=True)
class Block:
    """The cells of one that `is_spelt` are characters, not words."""

    height: int | Count | Extent
    width: int | Count | Extent
    is_spelt: bool = False

    @property
    def is_header(self) -> bool:
        return self.height == 1 and isinstance(self.width, int)

    def read(self, lines: list[str], start: int, record: Record) -> Table | None:
        left = max(0, len(lines) - start)
        height = left if self.height is Extent.FREE else _length(self.height, record)
        width = _length(self.width, record)
        if height is None or (width is None and isinstance(self.width, Count)):
            return None
        if height > left:
            # An empty last line is as good as none.
            return [[]] if (height, width) == (1, 0) else None
        table = []
        for line in lines[start : start + height]:
            row = list(line) if self.is_spelt else line.split()
            if self.width is Extent.OWN and not (row and row.pop(0) == str(len(row))):
                return None
            if width is not None and len(row) != width:
                return None
            table.append(row)
        return table

    def write(self, table: Table) -> Iterator[str]:
        for row in table:
            cells = [str(len(row)), *row] if self.width is Extent.OWN else row
            yield ("" if self.is_spelt else " ").join(cells)


def _length(extent: int | Count | Extent, record: Record) -> int | None:
    if isinstance(extent, Count):
        return extent.value_in(record)
    return extent if isinstance(extent, int) else None


@dataclass(frozen=True)
class Layout:
    """`last_line`, such as `0 0`, marks the end of the test cases."""

    blocks: tuple[Block, ...]
    repeat: Repeat = Repeat.ONCE
    last_line: str = ""

    @cached_property
    def counts(self) -> list[tuple[int, int]]:
        """The cells that give a height or a width."""
        extents = (each for block in self.blocks for each in (block.height, block.width))
        return sorted({each.cell for each in extents if isinstance(each, Count)})

    @cached_property
    def columns(self) -> list[Column]:
        """All that hold data, and so none of the counts."""
        return [
            (index, column)
            for index, block in enumerate(self.blocks)
            for column in (range(block.width) if isinstance(block.width, int) else [None])
            if (index, column) not in self.counts
        ]

    def read(self, lines: list[str]) -> list[Record] | None:
        if self.last_line:
            if lines[-1:] != [self.last_line]:
                return None
            lines = lines[:-1]
        records: list[Record] = []
        at = int(self.repeat is Repeat.COUNTED)
        while not records or (at < len(lines) and self.repeat is not Repeat.ONCE):
            record: Record = []
            records.append(record)
            for block in self.blocks:
                if (table := block.read(lines, at, record)) is None:
                    return None
                record.append(table)
                at += len(table)
            if not any(record):
                break
        is_miscounted = self.repeat is Repeat.COUNTED and lines[:1] != [str(len(records))]
        return None if is_miscounted or at < len(lines) else records

    def recounted(self, record: Record) -> Record | None:
        """With each count set to what it counts. None if two blocks disagree on one."""
        found: dict[tuple[int, int], int] = {}
        for block, table in zip(self.blocks, record, strict=True):
            for extent, lengths in ((block.height, {len(table)}), (block.width, map(len, table))):
                if isinstance(extent, Count):
                    for number in (each - extent.offset for each in lengths):
                        if found.setdefault(extent.cell, number) != number:
                            return None
        for cell, number in found.items():
            record = with_header(record, cell, number)
        return record

    def write(self, records: list[Record]) -> bytes | None:
        lines = [str(len(records))] if self.repeat is Repeat.COUNTED else []
        for record in map(self.recounted, records):
            if record is None:
                return None
            for block, table in zip(self.blocks, record, strict=True):
                lines += block.write(table)
        lines += filter(None, [self.last_line])
        return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")


def lines_of(text: bytes) -> list[str]:
    whole = text.decode(errors="surrogateescape").rstrip("\n")
    return whole.split("\n") if whole else []


def cells_of(record: Record, column: Column) -> list[str]:
    block, place = column
    if place is None:
        return [cell for row in record[block] for cell in row]
    return [row[place] for row in record[block]]


def with_table(record: Record, block: int, table: Table) -> Record:
    """Records share their rows, so none is ever changed in place."""
    return [*record[:block], table, *record[block + 1 :]]


def with_cells(record: Record, column: Column, cells: list[str]) -> Record:
    """The reverse of `cells_of`."""
    (block, place), new = column, iter(cells)
    table = [
        [next(new) if place in (None, index) else cell for index, cell in enumerate(row)]
        for row in record[block]
    ]
    return with_table(record, block, table)


def with_header(record: Record, cell: tuple[int, int], number: int) -> Record:
    return with_cells(record, cell, [str(number)])
