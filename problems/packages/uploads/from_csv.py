"""Cases from a table, as spreadsheets save it: a row a case, below a row that names the columns."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from problems.grading.errors import InvalidInputError
from problems.grading.inputs import read_answer, read_input
from problems.packages.package import PackageError
from problems.packages.spreadsheet import unguard
from problems.packages.tree import LARGEST_FILE
from problems.packages.uploads.case import (
    PARAMETER,
    UploadedCase,
    at,
    check_labels,
    describe_input,
    find_fields,
    gives_input,
    read_yes_or_no,
)
from sandbox.signature import Signature
from sandbox.text import printable

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 50
_QUOTES = tuple("\"'\u201c\u201d\u201e\u2018\u2019")
_FENCED = re.compile(r"```\w*\n(.*)```", re.DOTALL)
_PLAIN_SIGNS = str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{FULLWIDTH FULL STOP}": "."}
    | {chr(ord("\N{FULLWIDTH DIGIT ZERO}") + digit): str(digit) for digit in range(10)}
)
_GROUPED = re.compile(r"[+-]?\d{1,3}([,.'\s]\d{3})+([.,]\d+)?")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+([eE][+-]?\d+)?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")

csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))


def read_csv(file_name: str, text: str, signature: Signature | None) -> Iterator[UploadedCase]:
    if fenced := _FENCED.fullmatch(text.strip()):
        text = f"\n{fenced[1]}"
    delimiter, header_row, labels = _find_header(file_name, text, signature)
    # In a program's standard input a leading space is data, unless the header has them too.
    header = text.split("\n", header_row)[header_row - 1]
    is_spaced = signature is not None or f"{delimiter} " in header
    fields = find_fields(labels, signature)
    with at(f"{file_name}, row {header_row}"):
        check_labels([label.strip() for label in labels], fields, "column")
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
                cells = {field: cell for field, cell in pairs if field and cell}
                yield _case(cells, signature, str(count), place)
    except csv.Error:
        fault = 'a quoted cell is not closed where it should be; write a " inside one as ""'
        raise PackageError(f"{file_name}, row {number + 1}: {fault}") from None


def _rows(text: str, delimiter: str, is_spaced: bool) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=is_spaced, strict=True
    )


def _find_header(
    file_name: str, text: str, signature: Signature | None
) -> tuple[str, int, list[str]]:
    found = []
    for delimiter in _DELIMITERS:
        with suppress(csv.Error):
            rows = islice(_rows(text, delimiter, is_spaced=True), _MOST_TITLE_ROWS)
            for number, row in enumerate(rows, start=1):
                fields = find_fields(row, signature)
                if gives_input(fields, signature):
                    found.append(((sum(map(bool, fields)), len(row)), delimiter, number, row))
                    break
    if not found:
        raise PackageError(
            f"{file_name}: no row names the columns; the first should name a column "
            f"{describe_input(signature)}, and may name answer, name, description and hint"
        )
    return max(found, key=lambda each: each[0])[1:]


def _check_width(row: list[str], labels: list[str], delimiter: str) -> None:
    named = max(index for index, label in enumerate(labels, start=1) if label.strip())
    if any(cell.strip() for cell in row[named:]):
        raise InvalidInputError(
            f"has more cells than there are named columns; put a cell that holds {delimiter!r} "
            "in double quotes"
        )


def _case(
    cells: dict[str, str], signature: Signature | None, name: str, place: str
) -> UploadedCase:
    def words(field: str) -> str:
        return printable(unguard(cells.get(field, "")).strip())

    answer = cells.get("answer", "")
    if signature:
        data = read_input(_typed_input(cells, signature), signature)
        answer = _typed(answer, signature.returns)
    elif "input" in cells:
        data = read_input(_plain(cells["input"]), None)
    else:
        raise InvalidInputError("the input is empty; write an empty input as one apostrophe")
    return UploadedCase(
        name=words("name") or name,
        input=data,
        answer=read_answer(answer if signature else _plain(answer), signature) if answer else None,
        description=words("description"),
        hint=words("hint"),
        is_sample=read_yes_or_no(words("sample")),
        place=place,
    )


def _typed_input(cells: dict[str, str], signature: Signature) -> str:
    parameters = signature.parameters
    if "input" in cells:
        is_one_value = len(parameters) == 1 and not re.match(
            rf"\s*(?i:input\s*:\s*)?{parameters[0].name}\s*=", cells["input"]
        )
        return _typed(cells["input"], parameters[0].type if is_one_value else "")
    lines = []
    for each in parameters:
        if typed := _typed(cells.get(PARAMETER + each.name, ""), each.type):
            # Read alone, so that a stray comma cannot move a value to the next parameter.
            alone = Signature(signature.name, (each,), signature.returns)
            lines.append(f"{each.name} = {read_input(typed, alone).decode()}")
    return "".join(lines)


def _typed(cell: str, type_name: str) -> str:
    """A cell's value as it would be typed: in a table, text has no quotes of its own."""
    text = cell.strip()
    is_quoted = len(text) > 1 and text.startswith(_QUOTES) and text.endswith(_QUOTES)
    if is_quoted or not text:
        return text
    if type_name in ("string", "char"):
        return json.dumps(unguard(text))
    text = _plain(text)
    if type_name == "double" and _DECIMAL_COMMA.fullmatch(text):
        if _THOUSANDS.fullmatch(text):
            either = f"{text.replace(',', '.')} or {text.replace(',', '')}"
            raise InvalidInputError(f"{text} can be read in two ways; write {either}")
        return text.replace(",", ".")
    is_decimal = type_name == "double" and re.fullmatch(r"[+-]?\d+\.\d+", text)
    if type_name in ("int", "long", "double") and _GROUPED.fullmatch(text) and not is_decimal:
        raise InvalidInputError(f"write {text} with no thousands separator")
    return text


def _plain(cell: str) -> str:
    """Numbers lose the signs that a spreadsheet or a keyboard gave them. Other text is kept."""
    numbers = cell.translate(_PLAIN_SIGNS)
    return numbers if re.fullmatch(r"[-0-9.\s]+", numbers) else unguard(cell)
