"""The sheets of an .xlsx workbook, as rows of text."""

import io
import json
import subprocess
import sys
from typing import NamedTuple

from problems.definition.package import PackageError
from problems.errors import InvalidInputError
from problems.formats.archive import open_archive
from problems.formats.tables import sheet_reader

# An .xls file, or a workbook with a password.
_OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"
_WORKBOOK_FILES = {"[Content_Types].xml", "mimetype"}
_UNREADABLE = "is a workbook; save the sheet as CSV, or anew as .xlsx with no password"


class DateCell(str):
    """A date or a time in ISO form. What was typed for it, such as 1/2, is lost."""


class Sheet(NamedTuple):
    name: str
    rows: list[tuple[int, list[str]]]


def is_workbook(content: bytes) -> bool:
    if not content.startswith(b"PK"):
        return content.startswith(_OLD_OFFICE_MARK)
    try:
        with open_archive("", io.BytesIO(content)) as root:
            return not _WORKBOOK_FILES.isdisjoint(root)
    except PackageError:
        return False


def read_workbook(content: bytes, largest: int) -> list[Sheet]:
    """The sheets that are shown, without their blank rows. Raises InvalidInputError."""
    command = [sys.executable, "-P", sheet_reader.__file__, str(largest)]
    reader = subprocess.run(command, input=content, capture_output=True, check=False)
    # A signal ends it where calamine runs out of memory or time.
    if reader.returncode == sheet_reader.TOO_LARGE or reader.returncode < 0:
        raise InvalidInputError(
            f"is too large a workbook: it may unpack to {largest >> 20} MiB, and its sheets may "
            f"span {largest // sheet_reader.BYTES_A_CELL:,} cells; delete what lies far from the "
            "table, or save the sheet as CSV"
        )
    if reader.returncode:
        raise InvalidInputError(_UNREADABLE)
    sheets = json.loads(reader.stdout, object_hook=lambda cell: DateCell(cell["date"]))
    return [Sheet(*each) for each in sheets]
