"""Cases and boards are read from .xlsx as from CSV, and no workbook takes more than its share."""

import datetime
import io
import zipfile

import pytest
import xlsxwriter

from problems.definition.package import PackageError
from problems.definition.task import Task
from problems.formats.boards import read_board
from problems.snakes.board import BoardError
from tests.problems.formats.test_boards import BOARD
from tests.problems.formats.test_uploads import CLEAN, data, task_of, upload

JUMPS = [["From", "To"], [1, 38], [16, "6"]]


def workbook(*sheets, corner="A1", edit=lambda sheet: None):
    """`edit` is given the last sheet."""
    content = io.BytesIO()
    options = {"in_memory": True, "default_date_format": "d-mmm"}
    with xlsxwriter.Workbook(content, options) as book:
        top, left = xlsxwriter.utility.xl_cell_to_rowcol(corner)
        for rows in sheets:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows, start=top):
                sheet.write_row(number, left, row)
        edit(sheet)
    return content.getvalue()


def refusal(content, task=None):
    with pytest.raises(PackageError) as error:
        upload("a.xlsx", content, task or Task())
    return str(error.value)


def test_cases_are_found_below_a_title_on_any_sheet():
    rows = [["My cases"], [], ["N", "Items", "Expected"], [2, "[1,2]", -3], [], [10.0, "[]"]]
    assert data(upload("cases", workbook([["Notes"]], [], rows, corner="C4"))) == CLEAN


def test_a_number_keeps_its_digits_and_text_its_spaces():
    rows = [["input", "answer", "sample"], [" a\r\nb", 0.00001, True], [999999999999999, 1 / 3]]
    cases = upload("a.xlsx", workbook(rows), Task())
    assert data(cases) == [
        (b" a\nb\n", b"0.00001\n"),
        (b"999999999999999\n", b"0.3333333333333333\n"),
    ]
    assert [case.is_sample for case in cases] == [True, False]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (1234567890123450000, "a.xlsx, row 4: 1.23456789012345E+18 looks rounded"),
        (datetime.date(2024, 1, 2), "row 4: input: the spreadsheet took this for a date"),
    ],
)
def test_a_value_that_the_spreadsheet_changed_is_refused(value, message):
    content = workbook([["input"], [value]], corner="B3")
    assert message in refusal(content, task_of("int", n="long"))


def test_a_formula_gives_its_result_and_its_error_is_refused():
    def with_result(result):
        rows = [["input", "answer"], [1]]
        return workbook(rows, edit=lambda sheet: sheet.write_formula("B2", "=A2/C2", None, result))

    assert data(upload("a.xlsx", with_result(7), Task())) == [(b"1\n", b"7\n")]
    assert "row 2: answer: #DIV/0! is the error" in refusal(with_result("#DIV/0!"))


def test_no_sheet_of_cases_is_passed_over_unless_it_is_hidden():
    sheets = [["input"], [1]], [["input"], [2]]
    assert "on each of the sheets “Sheet1” and “Sheet2”; keep one" in refusal(workbook(*sheets))
    content = workbook(*sheets, edit=lambda sheet: sheet.hide())
    assert data(upload("a.xlsx", content, Task())) == [(b"1\n", None)]


@pytest.mark.parametrize("rows", [JUMPS, JUMPS[1:], [["Last square", 100], *JUMPS]])
def test_a_board_is_read(rows):
    assert read_board(workbook(rows, corner="B2")) == BOARD


def test_a_board_s_fault_is_named_by_its_row():
    with pytest.raises(BoardError, match="Row 6: the square to jump to must be a whole number"):
        read_board(workbook([*JUMPS, [4, 5.5]], corner="A3"))


@pytest.mark.parametrize("far", ["Z40000", "ALL20000"])
def test_a_sheet_s_extent_is_bounded(far):
    with pytest.raises(BoardError, match="its sheets may span 419,430 cells"):
        read_board(workbook(JUMPS, edit=lambda sheet: sheet.write(far, 1)))


def test_what_a_workbook_unpacks_to_is_bounded():
    content = io.BytesIO(workbook(JUMPS))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * (4 << 20))
    with pytest.raises(BoardError, match="may unpack to 4 MiB"):
        read_board(content.getvalue())


def test_a_text_that_many_cells_share_counts_for_each():
    with pytest.raises(BoardError, match="too large a workbook"):
        read_board(workbook([*JUMPS, *[["a" * 30_000]] * 200]))


def test_an_old_or_locked_workbook_is_named():
    assert ".xlsx with no password" in refusal(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600))
