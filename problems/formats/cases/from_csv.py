"""Cases from a table, as spreadsheets save it: a row a case, below a row that names the columns."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from problems.definition.package import PackageError
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.formats.cases.case import (
    DETAILS,
    PARAMETER,
    UploadedCase,
    at,
    check_labels,
    describe_input,
    find_fields,
    gives_input,
    with_details,
)
from problems.formats.cases.number_cells import NumberCells, check_not_rounded, plain
from problems.formats.cases.to_csv import FORMULA_ERROR, unguard
from problems.formats.tree import LARGEST_FILE
from problems.styles import Style
from problems.styles.typed_text import names_parameter, read_values
from problems.styles.values import TEXTS, encode_lines

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 50
_QUOTES = tuple("\"'\u201c\u201d\u201e\u2018\u2019")
_FENCED = re.compile(r"```\w*\n(.*)```", re.DOTALL)
_LINE = re.compile(r"[^\n]*+\n|[^\n]++")
_QUOTED = re.compile(r'(?:"[^"]*+")++')
# What a spreadsheet can hold.
_MOST_COLUMNS = 16_384
_MOST_CELLS = 10_000_000

csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))


def read_csv(file_name: str, text: str, task: Task) -> Iterator[UploadedCase]:
    style = task.style
    if fenced := _FENCED.fullmatch(text.strip()):
        text = f"\n{fenced[1]}"
    delimiter, header_row, labels = _find_header(file_name, text, style)
    # In a program's standard input a leading space is data, unless the header has them too.
    header = text.split("\n", header_row)[header_row - 1]
    is_spaced = not style.is_plain_text or f"{delimiter} " in header
    fields = find_fields(labels, style)
    with at(f"{file_name}, row {header_row}"):
        check_labels([label.strip() for label in labels], fields, "column")
    numbers = NumberCells(delimiter)
    number = count = 0
    try:
        for number, row in enumerate(_rows(text, delimiter, is_spaced), start=1):
            if number <= header_row or not any(cell.strip() for cell in row) or row == labels:
                continue
            count += 1
            place = f"{file_name}, row {number}"
            with at(place):
                _check_width(row, labels, delimiter)
                # Where two columns say the same, such as id and name, the last that is filled wins.
                pairs = zip(fields, row, strict=False)
                cells = dict.fromkeys(DETAILS.intersection(fields), "")
                cells |= {field: cell for field, cell in pairs if field and cell}
                case = _case(cells, style, numbers, str(count), place)
                yield with_details(
                    case, {x: unguard(cells[x]) for x in DETAILS if x in cells}, task
                )
    except csv.Error:
        fault = 'a quoted cell is not closed where it should be; write a " inside one as ""'
        raise PackageError(f"{file_name}, row {number + 1}: {fault}") from None


def _rows(text: str, delimiter: str, is_spaced: bool) -> Iterator[list[str]]:
    lines = (line[0] for line in _LINE.finditer(text))
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=is_spaced, strict=True)


def _find_header(file_name: str, text: str, style: Style) -> tuple[str, int, list[str]]:
    found = []
    delimiters = _affordable_delimiters(text)
    for delimiter in delimiters:
        with suppress(csv.Error):
            rows = islice(_rows(text, delimiter, is_spaced=True), _MOST_TITLE_ROWS)
            for number, row in enumerate(rows, start=1):
                fields = find_fields(row, style) if len(row) <= _MOST_COLUMNS else []
                if gives_input(fields, style):
                    found.append(((sum(map(bool, fields)), len(row)), delimiter, number, row))
                    break
    if not found and len(delimiters) < len(_DELIMITERS):
        raise PackageError(f"{file_name}: holds more than {_MOST_CELLS:,} cells")
    if not found:
        raise PackageError(
            f"{file_name}: no row names the columns; the first should name a column "
            f"{describe_input(style)}, and may name answer, name, description and hint"
        )
    return max(found, key=lambda each: each[0])[1:]


def _affordable_delimiters(text: str) -> list[str]:
    """A row is read into memory whole, so the cells that each would make are counted first."""
    unquoted = _QUOTED.sub("", text, count=_MOST_CELLS // 10)
    rows = unquoted.count("\n")
    return [each for each in _DELIMITERS if rows + unquoted.count(each) <= _MOST_CELLS]


def _check_width(row: list[str], labels: list[str], delimiter: str) -> None:
    named = max(index for index, label in enumerate(labels, start=1) if label.strip())
    if any(cell.strip() for cell in row[named:]):
        raise InvalidInputError(
            f"has more cells than there are named columns; put a cell that holds {delimiter!r} "
            "in double quotes"
        )


def _case(
    cells: dict[str, str], style: Style, numbers: NumberCells, name: str, place: str
) -> UploadedCase:
    for field, cell in cells.items():
        if field not in DETAILS and FORMULA_ERROR.fullmatch(cell):
            raise InvalidInputError(f"{field}: {cell} is the error of a spreadsheet's formula")
    given, answer = cells.get("input"), cells.get("answer", "")
    if not style.is_plain_text:
        given = _typed_input(cells, style.fields, numbers)
        answer = _typed(answer, style.answer_type, numbers)
    elif given is None:
        raise InvalidInputError("the input is empty; write an empty input as one apostrophe")
    read = numbers.read_stream if style.is_plain_text else str
    data = style.read_input(read(given))
    return UploadedCase(
        name, data, style.read_answer(read(answer)) if answer else None, place=place
    )


def _typed_input(cells: dict[str, str], types: dict[str, str], numbers: NumberCells) -> str:
    if "input" in cells:
        bare = [kind for name, kind in types.items() if not names_parameter(cells["input"], name)]
        return _typed(cells["input"], bare[0] if bare and len(types) == 1 else "", numbers)
    lines = []
    for name, kind in types.items():
        if typed := _typed(cells.get(PARAMETER + name, ""), kind, numbers):
            # Read alone, so that a stray comma cannot move a value to the next parameter.
            lines.append(f"{name} = {encode_lines(read_values(typed, {name: kind})).decode()}")
    return "".join(lines)


def _typed(cell: str, type_name: str, numbers: NumberCells) -> str:
    """A cell's value as it would be typed: in a table, text has no quotes of its own."""
    text = cell.strip()
    is_quoted = len(text) > 1 and text.startswith(_QUOTES) and text.endswith(_QUOTES)
    if is_quoted or not text:
        return text
    if type_name in TEXTS:
        check_not_rounded(text)
        return json.dumps(unguard(text))
    return numbers.read(text, type_name) if type_name in ("int", "long", "double") else plain(text)
