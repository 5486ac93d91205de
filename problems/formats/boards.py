"""A board as a JSON or CSV file, however an editor or a spreadsheet saved it."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from problems.decoding import decode_text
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

_DELIMITERS = ",;\t| "
_FENCED = re.compile(r"```\w*\n(.*)```", re.DOTALL)
# A comment is no part of JSON, but the complaint about it should speak of JSON.
_LIKE_JSON = re.compile(r"[{\[]|/[/*]|#.*\n\s*{")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_EXAMPLE = '{"last": 100, "jumps": {"1": 38}}'


class _Object(list[tuple[str, object]]):
    """A JSON object as its pairs, since a dict would hide a key that is given twice."""


def read_board(data: bytes) -> Board:
    """Raises BoardError."""
    if len(data) > LARGEST_FILE:
        raise BoardError(f"The file is too large: a board may take {LARGEST_FILE // 1024} KiB.")
    if data.startswith(_WORKBOOKS):
        raise BoardError("This is a workbook or an archive. Save the sheet as CSV.")
    try:
        text = decode_text(data).rstrip("\x1a")
    except ValueError as error:
        raise BoardError(f"The file {error}.") from None
    if fenced := _FENCED.fullmatch(text.strip()):
        text = f"\n{fenced[1]}"
    if not text.strip():
        raise BoardError("The file is empty.")
    if "\0" in text:
        raise BoardError("This is not a text file. A board is JSON or CSV.")
    return _read_json(text) if _LIKE_JSON.match(text.lstrip()) else _read_csv(text)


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


def _read_csv(text: str) -> Board:
    delimiter, header_row, names = _find_header(text)
    for name in ("from", "to", "last"):
        if names.count(name) > 1:
            raise BoardError(f"Row {header_row}: two columns are named “{name}”.")
    jumps, last = [], None
    for number, row in _rows(text, delimiter):
        filled = [cell for cell in row if cell]
        if len(filled) == 2 and _name(filled[0]) == "last":
            cells = {"last": filled[1]}
        elif number <= header_row or [_name(cell) for cell in row] == names:
            continue
        elif any(row[len(names) :]):
            raise BoardError(f"Row {number}: it has more cells than there are columns.")
        else:
            cells = dict(zip(names, row, strict=False))
        if cells.get("from") or cells.get("to"):
            jumps.append(WrittenJump(f"Row {number}", cells.get("from"), cells.get("to")))
        if cells.get("last"):
            given = last_square(cells["last"], f"Row {number}: the last square")
            if last not in (None, given):
                raise BoardError(f"Row {number}: the last square is {given}, but {last} above.")
            last = given
    advice = "" if last else "For a longer board, add a column “last” that holds its last square."
    return build_board(last or USUAL_LAST, jumps, advice)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Those that hold anything but a comment, numbered as a spreadsheet numbers them."""
    number = 0
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(rows, start=1):
            cells = [cell.strip() for cell in row]
            is_comment = bool(cells) and cells[0].startswith("# ")
            if any(cells) and not is_comment:
                yield number, cells
    except csv.Error:
        raise BoardError(f"Row {number + 1}: a cell is far too long.") from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    found = []
    for delimiter in _DELIMITERS:
        with suppress(BoardError):
            for count, (number, row) in enumerate(_rows(text, delimiter)):
                names = [_name(cell) for cell in row]
                if {"from", "to"} <= set(names):
                    return delimiter, number, names
                if count == 0 and len(row) == 2 and all(cell.isdecimal() for cell in row):
                    found.append((delimiter, 0, ["from", "to"]))
    if not found:
        raise BoardError("Row 1 should name the columns “from” and “to”, and no row does.")
    return found[0]
