"""A board as JSON, CSV or a workbook, however an editor or a spreadsheet saved it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from problems.errors import InvalidInputError
from problems.formats.archive import looks_packed
from problems.formats.tables import (
    DELIMITERS,
    Fields,
    RowError,
    Source,
    Table,
    find_table,
    read_source,
)
from problems.formats.tables.workbook import is_workbook
from problems.snakes.board import (
    USUAL_LAST,
    Board,
    BoardError,
    WrittenJump,
    build_board,
    last_square,
)
from problems.wording import shown

LARGEST_FILE = 256 * 1024

_LARGEST_UNPACKED = 16 * LARGEST_FILE
_COLUMNS = ("from", "to", "last")
# A comment is no part of JSON, but the complaint about it should speak of JSON.
_LIKE_JSON = re.compile(r"[{\[]|/[/*]|#.*\n\s*{")
_EXAMPLE = '{"last": 100, "jumps": {"1": 38}}'


class _Object(list[tuple[str, object]]):
    """A JSON object as its pairs, since a dict would hide a key that is given twice."""


def read_board(data: bytes) -> Board:
    """Raises BoardError."""
    if len(data) > LARGEST_FILE:
        raise BoardError(f"The file is too large: a board may take {LARGEST_FILE // 1024} KiB.")
    if looks_packed(data) and not is_workbook(data):
        raise BoardError("This is an archive or a damaged workbook. Save the sheet as CSV.")
    try:
        source = read_source(data, _LARGEST_UNPACKED)
        if isinstance(source, str) and "\0" in source:
            raise BoardError("This is not a text file. A board is JSON, CSV or .xlsx.")
        if isinstance(source, str) and _LIKE_JSON.match(source.lstrip()):
            return _read_json(source)
        return _read_table(source)
    except RowError as error:
        raise BoardError(f"Row {error.number}: it {error}.") from None
    except InvalidInputError as error:
        raise BoardError(f"The file {error}.") from None


def board_as_csv(board: Board) -> str:
    rows = [f"{start},{end}" for start, end in board.jumps.items()] or [","]
    lines = ["from,to,last", f"{rows[0]},{board.last}", *(f"{row}," for row in rows[1:])]
    return "".join(f"{line}\r\n" for line in lines)


def _name(label: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", label).lower())
    return "".join(words).removesuffix("square")


def _read_json(text: str) -> Board:
    try:
        document = json.loads(text, object_pairs_hook=_Object, parse_int=str)
    except json.JSONDecodeError as error:
        place = f"Line {error.lineno}, column {error.colno}"
        raise BoardError(f"{place}: this is not valid JSON ({_json_fault(error)}).") from None
    except RecursionError:
        document = None
    pairs = document if isinstance(document, _Object) else []
    names = [_name(key) for key, _ in pairs]
    # One key may be left out, unless another is there that could be a misspelling of it.
    if not {"last", "jumps"} <= set(names) and names not in (["last"], ["jumps"]):
        raise BoardError(f"A board in JSON looks like {_EXAMPLE}.")
    for name in ("last", "jumps"):
        if names.count(name) > 1:
            raise BoardError(f"“{name}” is given twice.")
    fields = {_name(key): value for key, value in pairs}
    advice = "" if "last" in fields else "Give the board's last square as “last”."
    last = last_square(fields.get("last", USUAL_LAST))
    return build_board(last, _json_jumps(fields.get("jumps", [])), advice)


def _json_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if rest.startswith(("//", "/*", "#")):
        return "remove the comment"
    if before.endswith(",") and rest.startswith(("}", "]")):
        return "remove the comma before this bracket"
    return error.msg


def _json_jumps(jumps: object) -> Iterator[WrittenJump]:
    if not isinstance(jumps, list):
        raise BoardError(f"“jumps” must be an object, as in {_EXAMPLE}.")
    for number, jump in enumerate(jumps, start=1):
        place = f"Jump {number}"
        if isinstance(jump, tuple):
            yield WrittenJump(f"{place} (“{shown(jump[0], 12)}”)", *jump)
        elif isinstance(jump, _Object):
            fields = {_name(key): value for key, value in jump}
            yield WrittenJump(place, fields.get("from"), fields.get("to"))
        elif isinstance(jump, list) and len(jump) == 2:
            yield WrittenJump(place, *jump)
        else:
            raise BoardError(f"{place}: write it as a pair of squares, like [4, 14].")


def _read_table(source: Source) -> Board:
    table = _find_table(source)
    for name in _COLUMNS:
        if table.fields.count(name) > 1:
            raise BoardError(f"Row {table.header_row}: two columns are named “{name}”.")
    jumps, last = [], None
    for number, written in table.rows():
        row = [cell.strip() for cell in written]
        filled = [cell for cell in row if cell]
        if _is_comment(row):
            continue
        if len(filled) == 2 and _name(filled[0]) == "last":
            cells = {"last": filled[1]}
        elif number <= table.header_row or _named_columns(row) == table.fields:
            continue
        else:
            cells = table.named(number, row)
        if cells.get("from") or cells.get("to"):
            jumps.append(WrittenJump(f"Row {number}", cells.get("from"), cells.get("to")))
        if cells.get("last"):
            given = last_square(cells["last"], f"Row {number}: the last square")
            if last not in (None, given):
                raise BoardError(f"Row {number}: the last square is {given}, but {last} above.")
            last = given
    advice = "" if last else "For a longer board, add a column “last” that holds its last square."
    return build_board(last or USUAL_LAST, jumps, advice)


def _find_table(source: Source) -> Table:
    # A stray quote ends up in a cell, which is then named as not being a number.
    find = partial(find_table, source, delimiters=f"{DELIMITERS} ", checks_quotes=False)
    if table := find(_named_columns):
        return table
    table = find(lambda row: ["from", "to"] if _is_pair(row) else [])
    if table and all(_is_comment(row) for number, row in table.rows() if number < table.header_row):
        return replace(table, header_row=0)
    raise BoardError("Row 1 should name the columns “from” and “to”, and no row does.")


def _named_columns(row: list[str]) -> Fields:
    fields: Fields = [name if name in _COLUMNS else "" for name in map(_name, row)]
    return fields if {"from", "to"} <= set(fields) and not _is_comment(row) else []


def _is_pair(row: list[str]) -> bool:
    return len(row) == 2 and all(cell.strip().isdecimal() for cell in row)


def _is_comment(row: list[str]) -> bool:
    return row[0].strip().startswith("# ")
