"""A program that reads a workbook from its input, and prints its sheets as JSON.

calamine allocates a sheet's whole extent at once and aborts if it cannot, and a few bytes can
claim billions of cells. So it runs in a process of its own, with memory in proportion to the file.
"""

import io
import json
import re
import resource
import sys
import zipfile
from decimal import Decimal

from python_calamine import CalamineWorkbook, SheetVisibleEnum

TOO_LARGE = 3
BYTES_A_CELL = 10
_BASE_MEMORY = 256 << 20
_MEMORY_A_BYTE = 12
_MOST_SECONDS = 60
# calamine gives a formula's error as an empty cell, unless it is marked as text.
_ERROR_TYPE = re.compile(rb'(<(?:\w+:)?c\s[^<>]*?\bt=)"e"')
# A spreadsheet keeps 15 digits.
_FIRST_INEXACT = 1e15


def _repack(content: bytes, largest: int) -> io.BytesIO:
    """Only the parts that hold cells, and each no longer than it claims to be."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as given, zipfile.ZipFile(packed, "w") as kept:
        parts = [each for each in given.infolist() if each.filename.endswith((".xml", ".rels"))]
        size = sum(each.file_size for each in parts)
        if size > largest:
            raise MemoryError
        _limit(resource.RLIMIT_AS, _BASE_MEMORY + len(content) + _MEMORY_A_BYTE * size)
        for part in parts:
            kept.writestr(part.filename, _ERROR_TYPE.sub(rb'\1"str"', given.read(part)))
    packed.seek(0)
    return packed


def _read(content: bytes, largest: int) -> str:
    workbook = CalamineWorkbook.from_filelike(_repack(content, largest))
    sheets, cells = [], 0
    for each in workbook.sheets_metadata:
        if each.visible == SheetVisibleEnum.Visible:
            sheet = workbook.get_sheet_by_name(each.name)
            cells += sheet.height * sheet.width
            if cells > largest // BYTES_A_CELL:
                raise MemoryError
            rows = enumerate(sheet.to_python(), start=(sheet.start or (0, 0))[0] + 1)
            texts = ((number, list(map(_text, row))) for number, row in rows)
            sheets.append((each.name, [x for x in texts if any(str(y).strip() for y in x[1])]))
    # A text is stored once, however many cells hold it.
    if sum(len(cell) for _, rows in sheets for _, row in rows for cell in row) > largest:
        raise MemoryError
    return json.dumps(sheets, ensure_ascii=False)


def _text(value: object) -> str | dict[str, str]:
    """As in CSV, but with every digit of a number, whatever its format shows."""
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return format(Decimal(repr(value)).normalize(), "f" if abs(value) < _FIRST_INEXACT else "E")
    return {"date": str(value)}


def _limit(kind: int, most: int) -> None:
    resource.setrlimit(kind, (most, most))


def main(largest: int) -> int:
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_CPU, _MOST_SECONDS)
    try:
        sys.stdout.buffer.write(_read(sys.stdin.buffer.read(), largest).encode())
    except MemoryError:
        return TOO_LARGE
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
