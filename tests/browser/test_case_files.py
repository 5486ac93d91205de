"""An admin imports a contest package, exports its cases, edits them and uploads them again."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.steps import expect_text, open_part
from tests.problems.formats.building import STDIN, write_zip

PACKAGE = STDIN | {
    "statement/problem.en.md": None,
    "statement/problem.en.tex": r"Double a number.\footnote{It is below $100$.}",
    "input_validators/format.ctd": "INT(1, 99) NEWLINE",
    "data/sample/1.desc": "The smallest.",
    "data/secret/a.yaml": "full_feedback: true",
    "data/secret/loose/test_group.yaml": "output_validator_args: [float_tolerance, 0.1]",
    "data/secret/loose/1.in": "7",
    "data/secret/loose/1.ans": "14.5",
}


def exported(admin):
    open_part(admin, "Cases")
    with admin.page.expect_download() as download:
        admin.follow("Export as CSV")
    return list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))


def replace_with(admin, rows, path, columns=None):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, columns or list(rows[0]), extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    open_part(admin, "Cases")
    admin.follow("Upload")
    admin.page.locator("input[type=file]").set_input_files(path)
    admin.page.get_by_label("Replace").check()
    admin.press("Upload")


@pytest.mark.slow
def test_cases_come_back_with_the_edits_and_a_wrong_answer_is_named(visit, site, tmp_path):
    admin, table = visit(), tmp_path / "cases.csv"
    site.token(admin.sign_up(), staff=True)
    files = {name: text for name, text in PACKAGE.items() if text}
    admin.page.goto("/admin/problems/problem/")
    admin.click(admin.page.get_by_role("link", name="Import"))
    admin.page.locator("input[type=file]").set_input_files(write_zip(tmp_path / "twice.zip", files))
    admin.press("Import")
    expect_text(admin, "Imported")

    rows = exported(admin)
    assert (rows[1]["full_feedback"], rows[2]["flags"]) == ("yes", "float_tolerance 0.1")
    rows[0]["description"] = "One and one."
    rows[1]["answer"] = "11"
    for columns in (None, list(rows[0])[:6]):
        replace_with(admin, rows, table, columns)
        expect_text(admin, "from cases.csv")
        assert exported(admin) == rows

    replace_with(admin, [rows[0] | {"input": "100"}], table)
    expect_text(admin, "format.ctd refuses it")
    open_part(admin, "Overview")
    admin.press("Verify")
    expect_text(admin, "secret/a: its answer is 11, but the reference solution gives 10")
    open_part(admin, "Statement")
    expect(admin.page.locator("[data-preview] li")).to_contain_text("It is below")
