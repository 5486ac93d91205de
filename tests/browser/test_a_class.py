"""A class's calls, from the statement through a diagnosis to the Run box."""

import pytest
from playwright.sync_api import expect

from problems.formats.kattis.writer import write_package
from tests.support import tally
from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.visitor import PHONE


@pytest.mark.slow
def test_a_wrong_call_is_shown_and_can_be_run_again(site, visit, login, tmp_path):
    write_package(tally.package(tally.adding([4, 3, 8])), tmp_path / "tally")
    imported = site.command("import_problem", tmp_path / "tally", "--publish")
    assert imported.returncode == 0, imported.stderr
    visitor = visit(storage_state=login, **PHONE)
    visitor.context.add_init_script(path=AXE)
    visitor.open_problem("/problems/tally/")
    page = visitor.page
    expect(page.locator(".example").get_by_role("row").last).to_have_text("3 total() 3")

    visitor.write(tally.RIGHT.replace("+=", "="))
    visitor.press("Submit")
    visitor.expect_heading("Wrong answer")
    wrong_row = page.get_by_role("region", name="Diagnosis").get_by_role("row", name="Wrong: ")
    expect(wrong_row).to_contain_text("3 total()", timeout=90_000)
    diagnosed = wrong_row.inner_text()
    assert page.evaluate(FIND_VIOLATIONS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    visitor.follow("Copy to the Run box")
    copied = page.get_by_role("textbox", name="Input 1").input_value().splitlines()
    assert [call.partition("(")[0] for call in copied] == ["Tally", "add", "total"]
    visitor.press("Run")
    expect(visitor.result).to_contain_text("On case 1.")
    assert visitor.result.get_by_role("row", name="Wrong: ").inner_text() == diagnosed

    visitor.write(tally.RIGHT)
    visitor.give_input('["Tally","add","total"]\n[[10],[5],[]]')
    visitor.press("Run")
    visitor.expect_heading("Run passed")
    expect(visitor.result.get_by_role("row").last).to_have_text("3 total() 15 15")
