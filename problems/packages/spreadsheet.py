"""Cases as a CSV file in which text stays text, and which an upload reads back the same."""

import csv
import io
import re
from collections.abc import Iterable

from problems.grading.task import Task
from problems.packages.package import PackageCase, PackageError

# What a spreadsheet would run as a formula, or rewrite as a number, a date or a truth value.
_AT_RISK = re.compile(
    r"'*(\s*[-+=@\uff0b\uff0d\uff1d\uff20].*|[\t\n ].*"
    r"|[\d\s.,:/%$eE+\u2212\uff0e-]*|(?i:true|false))",
    re.DOTALL,
)
_SMALL_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,10}")


def cases_as_csv(cases: Iterable[PackageCase], task: Task) -> str:
    """Starts with a byte-order mark, by which Excel knows UTF-8. Raises PackageError."""
    text = io.StringIO()
    # Unquoted, a cell would be split by a spreadsheet that expects semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(("name", "input", "answer", "description", "hint", "sample"))
    for case in cases:
        data = (_as_text(case, each, task) for each in (case.data.input, case.data.answer))
        notes = (_guard(each) if each else "" for each in (case.description, case.hint))
        sample = "yes" if case.is_sample else "no"
        writer.writerow((_guard(case.name), *map(_guard, data), *notes, sample))
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _as_text(case: PackageCase, data: bytes, task: Task) -> str:
    text = data.decode(errors="replace")
    if text.encode() != data or "\0" in text or "\r" in text:
        raise PackageError(f"The case {case.name} is not plain text; export a package instead.")
    # Reading restores the last line end, unless another would then stand in for it.
    is_needed = task.signature is None and (text == "\n" or text.endswith("\n\n"))
    return text if is_needed else text.removesuffix("\n")


def _guard(cell: str) -> str:
    is_at_risk = _AT_RISK.fullmatch(cell) and not _SMALL_INTEGER.fullmatch(cell)
    return f"'{cell}" if is_at_risk else cell


def unguard(cell: str) -> str:
    """Removes the apostrophe that keeps a spreadsheet from interpreting a cell."""
    return cell[1:] if cell.startswith("'") and _AT_RISK.fullmatch(cell) else cell
