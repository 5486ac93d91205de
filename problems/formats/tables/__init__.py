"""Rows of named cells, from CSV or a workbook, however an editor or a spreadsheet saved it.

`read_source` opens a file, and `find_table` finds the table in it by the names of its columns.
"""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice

from problems.decoding import decode_text
from problems.errors import InvalidInputError
from problems.formats.tables.workbook import Sheet, is_workbook, read_workbook
from problems.formats.tree import LARGEST_FILE

DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 50
_FENCED = re.compile(r"```\w*\n(.*)```", re.DOTALL)
_LINE = re.compile(r"[^\n]*+\n|[^\n]++")
_QUOTED = re.compile(r'(?:"[^"]*+")++')
# What a spreadsheet can hold.
_MOST_COLUMNS = 16_384
_MOST_CELLS = 10_000_000

csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))

Source = str | list[Sheet]
# Its number, as a spreadsheet counts, and its cells.
Row = tuple[int, list[str]]
# What each column stands for. Those of None are passed over, and need a label to hold anything.
Fields = list[str | None]


class RowError(InvalidInputError):
    def __init__(self, number: int, fault: str) -> None:
        super().__init__(fault)
        self.number = number


@dataclass(frozen=True)
class Table:
    """A workbook's delimiter is empty."""

    read: Callable[[], Iterator[Row]]
    delimiter: str
    header_row: int
    labels: list[str]
    fields: Fields

    @cached_property
    def _width(self) -> int:
        columns = enumerate(zip(self.labels, self.fields, strict=True), start=1)
        return max(number for number, (label, field) in columns if label or field is not None)

    def rows(self) -> Iterator[Row]:
        """All that are not blank, from the top. Raises RowError."""
        return filter(_is_filled, self.read())

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The rows below the header, each with its number. Raises RowError."""
        for number, cells in self.rows():
            if number > self.header_row and list(map(str.strip, cells)) != self.labels:
                yield number, self.named(number, cells)

    def named(self, number: int, cells: list[str]) -> dict[str, str]:
        """The filled cells by field; of two for one field, the last. Raises RowError."""
        if any(map(str.strip, cells[self._width :])):
            advice = f"; put a cell that holds {self.delimiter!r} in double quotes"
            fault = "has more cells than there are named columns"
            raise RowError(number, fault + advice * bool(self.delimiter))
        pairs = zip(self.fields, cells, strict=False)
        return {field: cell for field, cell in pairs if field and cell}


def read_source(content: bytes, largest: int) -> Source:
    """A file's text, or its sheets if they unpack to `largest` bytes. Raises InvalidInputError."""
    if is_workbook(content):
        return read_workbook(content, largest)
    text = decode_text(content).rstrip("\x1a")
    if fenced := _FENCED.fullmatch(text.strip()):
        text = f"\n{fenced[1]}"
    if not text.strip():
        raise InvalidInputError("is empty")
    return text


def find_table(
    source: Source,
    find_fields: Callable[[list[str]], Fields],
    *,
    delimiters: str = DELIMITERS,
    keeps_spaces: bool = False,
    checks_quotes: bool = True,
) -> Table | None:
    """The header is the first row for which `find_fields` gives any. Raises InvalidInputError.

    It also tells the delimiter, which a guess from the data gets wrong where cells hold lists.
    With `keeps_spaces`, a cell's leading spaces are data, unless the header has them too.
    """
    if not isinstance(source, str):
        found = {
            sheet.name: table
            for sheet in source
            if (table := _with_header(partial(iter, sheet.rows), "", find_fields))
        }
        if len(found) > 1:
            names = " and ".join(f"“{name[:31]}”" for name in list(found)[:2])
            raise InvalidInputError(f"holds a table on each of the sheets {names}; keep one")
        return next(iter(found.values()), None)

    read = partial(_split, source, strict=checks_quotes)
    affordable = _affordable(delimiters, source)
    tables = (_with_header(partial(read, each), each, find_fields) for each in affordable)
    table = max(filter(None, tables), key=_likelihood, default=None)
    if table is None and affordable != delimiters:
        raise InvalidInputError(f"holds more than {_MOST_CELLS:,} cells")
    if table and keeps_spaces:
        header = source.split("\n", table.header_row)[table.header_row - 1]
        if f"{table.delimiter} " not in header:
            return replace(table, read=partial(read, table.delimiter, is_spaced=False))
    return table


def _split(text: str, delimiter: str, *, strict: bool, is_spaced: bool = True) -> Iterator[Row]:
    lines = (line[0] for line in _LINE.finditer(text))
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=is_spaced, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(rows, start=1):
            yield number, cells
    except csv.Error:
        fault = 'a quoted cell is not closed where it should be; write a " inside one as ""'
        raise RowError(number + 1, fault) from None


def _is_filled(row: Row) -> bool:
    return any(map(str.strip, row[1]))


def _with_header(
    rows: Callable[[], Iterator[Row]], delimiter: str, find_fields: Callable[[list[str]], Fields]
) -> Table | None:
    with suppress(RowError):
        for number, cells in filter(_is_filled, islice(rows(), _MOST_TITLE_ROWS)):
            if len(cells) <= _MOST_COLUMNS and (fields := find_fields(cells)):
                return Table(rows, delimiter, number, [cell.strip() for cell in cells], fields)
    return None


def _likelihood(table: Table) -> tuple[bool, int, int]:
    """Spaces are found inside any label, so they part cells only where nothing else does."""
    return table.delimiter != " ", sum(map(bool, table.fields)), len(table.labels)


def _affordable(delimiters: str, text: str) -> str:
    """A row is read into memory whole, so the cells that each would make are counted first."""
    unquoted = _QUOTED.sub("", text, count=_MOST_CELLS // 10)
    rows = unquoted.count("\n")
    return "".join(each for each in delimiters if rows + unquoted.count(each) <= _MOST_CELLS)
