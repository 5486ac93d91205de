import csv
import io
import json

import pytest

from problems.analysis.new_cases import complete_cases
from problems.definition.package import PackageError
from problems.definition.task import Task
from problems.formats.cases import read_cases
from problems.formats.cases.to_csv import cases_as_csv
from problems.styles.declarations import parse_signature
from tests.problems.formats.building import write_zip
from tests.problems.formats.test_workbooks import workbook
from tests.support.shapes import COUNTER, CYCLE, LEFT, ROTATE, SHAPES, SQUEEZE

NAMES, ARGUMENTS = COUNTER.given.split("\n")
LINES = "Counter(1)\nadd(2)\ntotal()"


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return "cases.csv", text.getvalue().encode()


def records(*cases):
    return "cases.json", json.dumps(cases).encode()


def files(given, answer):
    return "cases.zip", write_zip(io.BytesIO(), {"1.in": given, "1.ans": answer}).getvalue()


def upload(file, task):
    return complete_cases(task, None, read_cases(*file, task))


def data(file, shape):
    (case,) = upload(file, shape.task)
    return case.data.input, case.data.answer


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_each_kind_of_file_gives_the_case_and_so_does_its_export(shape):
    names, parts = list(shape.task.style.fields), shape.given.split("\n")
    values, answer = list(map(json.loads, parts)), json.loads(shape.answer)
    for file in (
        files(shape.given, shape.answer),
        table(["input", "answer"], [shape.given, shape.answer]),
        table([*names, "expected"], [*parts, shape.answer]),
        ("cases.xlsx", workbook([[*names, "expected"], [*parts, shape.answer]])),
        records({"input": values, "output": answer}),
        records(dict(zip(names, values, strict=True)) | {"expected": answer}),
    ):
        assert data(file, shape) == shape.data
    cases = upload(file, shape.task)
    assert upload(("export.csv", cases_as_csv(cases, shape.task).encode()), shape.task) == cases


@pytest.mark.parametrize(
    "file",
    [
        files(f"Input\r\n{NAMES}\r\n{ARGUMENTS}\r\n", "Output\r\n[null, null, 3]\r\n"),
        files(LINES, "null\nnull\n3\n"),
        table(["Operations", "Args", "Output"], [NAMES, ARGUMENTS, "None, None, 3"]),
        table(["calls", "input", "expected"], [NAMES, ARGUMENTS, COUNTER.answer]),
        table(["calls", "expected"], [LINES, COUNTER.answer]),
        table(["input", "answer"], ["Counter(1); add(2); total()", "answer = [null, null, 3.0]"]),
        records({"input": {"methods": NAMES, "params": ARGUMENTS}, "output": COUNTER.answer}),
        records({"calls": LINES.split("\n"), "expected": [None, None, 3]}),
        records({"input": COUNTER.given, "expected": [None, None, 3]}),
    ],
)
def test_a_class_s_cases_are_read_as_people_hold_them(file):
    assert data(file, COUNTER) == COUNTER.data


@pytest.mark.parametrize(
    ("shape", "stated"),
    [
        (SQUEEZE, "2, nums = [1,2,_]"),
        (SQUEEZE, "Output: 2, nums = [1, 2]"),
        (ROTATE, "matrix = [[3,1],\n[4,2]]"),
    ],
)
def test_a_changed_list_is_read_as_statements_give_it(shape, stated):
    assert data(files(shape.given, stated), shape) == shape.data


@pytest.mark.parametrize(
    ("shape", "stated", "cause"),
    [
        (COUNTER, "[3]", "1 result for 3 calls; none is left for call 2, add(2). "),
        (COUNTER, "[null,null,3,3]", "4 results for 3 calls; the last is call 3, total(). "),
        (COUNTER, '[null,null,"3"]', 'call 3, total(): expected an int, but got "3"'),
        (COUNTER, "[null,null,null]", "call 3, total(): expected an int, but got null"),
        (COUNTER, "[null,3,3]", "call 2, add(2): expected null, as it has no result, but got 3"),
        (COUNTER, "3", "give a list of the results"),
        (SQUEEZE, "2, nums = [1,2,2]", "the length is 2, but the list has 3"),
        (LEFT, "7", "root has no node that holds 7"),
        (CYCLE, "-1", "head has no node at position -1; give null for none"),
    ],
)
def test_an_answer_that_does_not_fit_its_input_is_refused(shape, stated, cause):
    with pytest.raises(PackageError) as error:
        upload(table(["input", "answer"], [shape.given, stated]), shape.task)
    assert str(error.value).startswith(f"cases.csv, row 2: answer: {cause}")


def test_a_stated_result_is_stored_as_a_solution_s_would_be():
    task = Task(parse_signature("class Mean { double[] all(); }"))
    (case,) = upload(files("Mean() all()", "[null, [1, 2.5]]"), task)
    assert case.data.answer == b"[null,[1.0,2.5]]\n"
