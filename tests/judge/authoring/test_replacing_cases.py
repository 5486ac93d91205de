"""Cases are exported as CSV, perhaps edited, and uploaded with Replace."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from problems.definition.package import Generated
from problems.store.storing import store_package
from tests.support import addition

SHOWN = {"is_sample": True, "full_feedback": True}
CASES = (
    addition.case("1", 1, 2, description="First.\n", **SHOWN),
    addition.case("2", 2, 2, **SHOWN),
    addition.case("open", 3, 3, full_feedback=True, hint="Three."),
    addition.case("as-the-sample", 1, 2),
    addition.case("loose/1", 4, 4, validator_flags=("float_tolerance", "0.1")),
    addition.Case("no-line-end", addition.CaseData(b"5 5", b"10")),
    addition.case("generated/1", 6, 6, is_generated=True, validator_flags=("case_sensitive",)),
)
OLD_COLUMNS = ["name", "input", "answer", "description", "hint", "sample"]


@pytest.fixture
def rows(author):
    """Of a problem that reads standard input, as only that has flags."""
    parts = {"task": addition.Task(), "solutions": (), "traps": (), "generated": Generated(1, 7)}
    store_package(addition.package(cases=CASES, **parts), publish=False)
    return list(csv.DictReader(io.StringIO(author.get("cases.csv").content.decode("utf-8-sig"))))


def upload(author, rows, columns=None):
    text = io.StringIO()
    writer = csv.DictWriter(text, columns or list(rows[0]), extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    file = SimpleUploadedFile("add.csv", text.getvalue().encode())
    done = author.run("upload/", file=file, replace="on")
    assert done.stage == "done", done.summary
    return {case.name: case for case in author.package.cases}


@pytest.mark.parametrize("columns", [None, OLD_COLUMNS, ["name", "input", "answer"]])
@pytest.mark.slow
def test_an_export_gives_the_same_problem_whatever_columns_it_has(author, rows, columns):
    before, seen = author.package, author.seen()
    upload(author, rows, columns)
    assert author.package == before
    assert author.seen() == seen


@pytest.mark.parametrize("columns", [None, OLD_COLUMNS])
def test_edits_are_applied_and_the_rest_stays(author, rows, columns):
    rows[0]["description"], rows[1]["sample"] = "Edited.", "no"
    rows[4]["input"] = rows[6]["input"] = "8 8"
    rows[6]["input"] += " "
    cases = upload(author, rows, columns)
    assert len(cases) == len(CASES)
    assert cases["1"] == addition.case("1", 1, 2, description="Edited.", **SHOWN)
    assert cases["2"] == addition.case("2", 2, 2)
    loose = cases["loose/1"]
    assert (loose.data.input, loose.validator_flags) == (b"8 8\n", CASES[4].validator_flags)
    assert not cases["generated/1"].is_generated


@pytest.mark.slow
def test_a_plain_file_leaves_the_samples_and_takes_no_strangers_hint(author, rows):
    plain = [{"name": name, "input": f"9 {name}", "answer": "0"} for name in ("1", "open")]
    upload(author, [*plain, {"name": "twin", "input": "2\n2", "answer": "0"}])
    cases = author.package.cases
    assert cases[:2] == CASES[:2]
    assert [(case.name, case.hint, case.full_feedback) for case in cases[2:]] == [
        ("1", "", False),
        ("open", "", False),
    ]


@pytest.mark.slow
def test_a_form_that_is_open_on_a_case_outlasts_it(author, colleague, rows):
    theirs = colleague.open("case/?case=secret/open")
    rows[2]["name"] = "renamed"
    upload(author, rows)
    theirs.save(hint="Theirs.")
    assert (author.package.cases[2].name, author.package.cases[2].hint) == ("renamed", "Theirs.")
