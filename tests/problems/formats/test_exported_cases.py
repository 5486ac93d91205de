"""What is exported as CSV or as a package uploads as the same cases."""

import shutil
from dataclasses import replace

import pytest

from problems.analysis.new_cases import complete_cases
from problems.definition.case import Case, CaseData
from problems.definition.package import Package
from problems.definition.task import Task
from problems.formats.cases import read_case_file
from problems.formats.cases.to_csv import cases_as_csv
from problems.formats.kattis.writer import write_package
from tests.problems.formats.test_uploads import upload

CLOSE = ("float_tolerance", "1e-6")
CASES = (
    Case("b", CaseData(b"1\n", b"2\n"), True, description="Why", full_feedback=True),
    Case("a", CaseData(b"2\n", b"4\n"), True),
    Case("z/10", CaseData(b"3\n", b"6\n"), full_feedback=True, validator_flags=CLOSE),
    Case("z/9", CaseData(b"4\n", b""), hint="=Look", validator_flags=("case_sensitive",)),
    Case("Two words", CaseData(b"5\n", b"10\n"), is_generated=True),
)


def as_csv(cases, folder):
    path = folder / "cases.csv"
    path.write_text(cases_as_csv(cases, Task()))
    return path


def as_package(cases, folder):
    write_package(Package("double", "Double", "easy", "Double it.", Task(), cases), folder / "p")
    shutil.make_archive(folder / "cases", "zip", folder, "p")
    return folder / "cases.zip"


def uploaded(path):
    return tuple(complete_cases(Task(), None, read_case_file(path, Task())))


@pytest.mark.parametrize("export", [as_csv, as_package])
def test_every_field_comes_back(tmp_path, export):
    assert uploaded(export(CASES, tmp_path)) == CASES


@pytest.mark.parametrize("export", [as_csv, as_package])
def test_stored_tolerances_that_conflict_come_back_as_those_that_applied(tmp_path, export):
    case = replace(CASES[0], validator_flags=(*CLOSE, "float_absolute_tolerance", "2"))
    (again,) = uploaded(export((case,), tmp_path))
    assert (
        " ".join(again.validator_flags)
        == "float_absolute_tolerance 2 float_relative_tolerance 1e-6"
    )


def test_a_sample_that_is_made_hidden_in_the_table_is_not_shown():
    table = cases_as_csv(CASES[:1], Task()).replace('"yes"', '"no"')
    (case,) = upload("cases.csv", table, Task())
    assert (case.is_sample, case.full_feedback) == (False, False)


def test_a_table_of_six_columns_leaves_the_rest_unstated():
    table = '\ufeff"name","input","answer","description","hint","sample"\r\n"a","1","2","","","no"'
    (case,) = upload("cases.csv", table, Task())
    assert (case.description, case.hint, case.is_sample) == ("", "", False)
    assert (case.full_feedback, case.is_generated, case.validator_flags) == (None, None, None)


@pytest.mark.parametrize(
    "content",
    [
        "input,Full feedback,Flags\n1,yes,float_tolerance 1e-6",
        '{"input": "1", "full_feedback": true, "flags": ["float_tolerance", "1e-6"]}',
        {
            "my tests/testdata.yaml": "output_validator_flags: float_tolerance 1e-6",
            "my tests/input/1.txt": "1",
            "my tests/1.yaml": "full_feedback: true",
        },
    ],
)
def test_every_format_can_state_a_case_s_settings(content):
    (case,) = upload("cases", content, Task())
    assert (case.full_feedback, case.validator_flags) == (True, CLOSE)
