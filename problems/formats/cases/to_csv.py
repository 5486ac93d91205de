"""Cases as a CSV file in which text stays text, and which an upload reads back the same."""

import csv
import io
import re
import shlex
from collections.abc import Iterable

from problems.definition.case import Case
from problems.definition.package import PackageError
from problems.definition.task import Task
from problems.styles.tokens import merge_flags

FORMULA_ERROR = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)")
# What a spreadsheet would run as a formula, or rewrite as a number, a date, a truth or an error.
_AT_RISK = re.compile(
    r"'*(\s*[-+=@\uff0b\uff0d\uff1d\uff20].*|[\t\n ].*"
    rf"|[\d\s.,:/%$eE+\u2212\uff0e-]*|(?i:true|false)|{FORMULA_ERROR.pattern})",
    re.DOTALL,
)
_COLUMNS = ("name", "input", "answer", "description", "hint", "sample", "full_feedback")
_YES_OR_NO = {True: "yes", False: "no"}
_SMALL_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,10}")


def cases_as_csv(cases: Iterable[Case], task: Task) -> str:
    """Starts with a byte-order mark, by which Excel knows UTF-8. Raises PackageError."""
    text = io.StringIO()
    # Unquoted, a cell would be split by a spreadsheet that expects semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    columns = [*_COLUMNS, "generated"] + ["flags"] * task.style.takes_validators
    writer.writerow(columns)
    for case in cases:
        cells = _cells(case, task)
        writer.writerow(cells[column] for column in columns)
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _cells(case: Case, task: Task) -> dict[str, str]:
    flags = case.validator_flags if task.output_validators else merge_flags(case.validator_flags)
    texts = {"description": case.description, "hint": case.hint, "flags": shlex.join(flags)}
    # Left blank it follows `sample`, so that a sample that is made hidden is not still shown.
    is_usual = case.full_feedback == case.is_sample
    return {
        "name": _guard(case.name),
        "input": _guard(_as_text(case, case.data.input, task)),
        "answer": _guard(_as_text(case, case.data.answer, task)),
        "sample": _YES_OR_NO[case.is_sample],
        "full_feedback": "" if is_usual else _YES_OR_NO[case.full_feedback],
        "generated": _YES_OR_NO[case.is_generated],
        **{column: text and _guard(text) for column, text in texts.items()},
    }


def _as_text(case: Case, data: bytes, task: Task) -> str:
    text = data.decode(errors="replace")
    if text.encode() != data or "\0" in text or "\r" in text:
        raise PackageError(f"The case {case.name} is not plain text; export a package instead.")
    # Reading restores the last line end, unless another would then stand in for it.
    is_needed = task.style.is_plain_text and (text == "\n" or text.endswith("\n\n"))
    return text if is_needed else text.removesuffix("\n")


def _guard(cell: str) -> str:
    is_at_risk = _AT_RISK.fullmatch(cell) and not _SMALL_INTEGER.fullmatch(cell)
    return f"'{cell}" if is_at_risk else cell


def unguard(cell: str) -> str:
    """Removes the apostrophe that keeps a spreadsheet from interpreting a cell."""
    return cell[1:] if cell.startswith("'") and _AT_RISK.fullmatch(cell) else cell
