"""Cases from a table, as spreadsheets save it: a row a case, below a row that names the columns."""

import json
from collections.abc import Iterator

from problems.definition.case import NewCase
from problems.definition.package import PackageError
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.formats.cases.case import (
    DETAILS,
    PARAMETER,
    at,
    check_labels,
    describe_input,
    find_fields,
    gives_input,
    with_details,
)
from problems.formats.cases.number_cells import NumberCells, check_not_rounded, plain
from problems.formats.cases.to_csv import FORMULA_ERROR, unguard
from problems.formats.tables import Fields, RowError, Source, find_table
from problems.formats.tables.workbook import DateCell
from problems.styles import Style
from problems.styles.typed_text import names_parameter, read_values
from problems.styles.values import TEXTS, encode_lines

_QUOTES = tuple("\"'\u201c\u201d\u201e\u2018\u2019")


def read_table(file_name: str, source: Source, task: Task) -> Iterator[NewCase]:
    style = task.style

    def header_fields(labels: list[str]) -> Fields:
        fields = find_fields(labels, style)
        return fields if gives_input(fields, style) else []

    with at(file_name):
        table = find_table(source, header_fields, keeps_spaces=style.is_plain_text)
    if table is None:
        raise PackageError(
            f"{file_name}: no row names the columns; the first should name a column "
            f"{describe_input(style)}, and may name answer, name, description and hint"
        )
    with at(f"{file_name}, row {table.header_row}"):
        check_labels(table.labels, table.fields, "column")
    numbers = NumberCells(table.delimiter)
    details = DETAILS.intersection(table.fields)
    try:
        for count, (number, cells) in enumerate(table.records(), start=1):
            place = f"{file_name}, row {number}"
            with at(place):
                case = _case(cells, style, numbers, str(count), place)
                yield with_details(case, {x: unguard(cells.get(x, "")) for x in details}, task)
    except RowError as error:
        raise PackageError(f"{file_name}, row {error.number}: {error}") from None


def _case(
    cells: dict[str, str], style: Style, numbers: NumberCells, name: str, place: str
) -> NewCase:
    for field, cell in cells.items():
        if field not in DETAILS and FORMULA_ERROR.fullmatch(cell):
            raise InvalidInputError(f"{field}: {cell} is the error of a spreadsheet's formula")
        if field not in DETAILS and isinstance(cell, DateCell):
            raise InvalidInputError(
                f"{field}: the spreadsheet took this for a date or a time ({cell}); "
                "format the column as text, and enter it again"
            )
    given, answer = cells.get("input"), cells.get("answer", "")
    if not style.is_plain_text:
        given = _typed_input(cells, style.fields, numbers)
        answer = _typed(answer, style.answer_type, numbers)
    elif given is None:
        raise InvalidInputError("the input is empty; write an empty input as one apostrophe")
    read = numbers.read_stream if style.is_plain_text else str
    data = style.read_input(read(given))
    return NewCase.of(name, data, style.read_answer(read(answer)) if answer else None, place=place)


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
