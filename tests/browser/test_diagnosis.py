"""A wrong answer explains itself, in the workspace and on the submission's page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.visitor import PHONE, RIGHT, ROOT

WRONG = ROOT / "benchmarks/wrong_solutions/ignores-snakes/keeps_only_ladders.py"
PRINTING = WRONG.read_text().replace("n = len(board)", "n = len(board); print('<b>side', n)")
# The first diagnosis of a problem makes its probes, at a low priority.
FIRST_DIAGNOSIS_MS = 90_000


def diagnosed(visitor):
    visitor.open_problem()
    visitor.write(PRINTING)
    visitor.press("Submit")
    visitor.expect_heading("Wrong answer")
    panel = visitor.page.get_by_role("region", name="Diagnosis")
    expect(panel).to_contain_text("Ignores snakes", timeout=FIRST_DIAGNOSIS_MS)
    return panel


def fact(panel, term):
    return panel.locator(f"dt:text-is('{term}') + dd").inner_text().strip()


def open_newest_submission(visitor):
    visitor.page.goto("/submissions/")
    visitor.follow("Wrong answer")
    expect(visitor.page.get_by_role("region", name="Diagnosis")).to_be_visible()


def test_the_diagnosis_arrives_by_itself_and_run_repeats_its_failure(member):
    panel = diagnosed(member)
    expect(panel).to_contain_text("You treat a snake as an ordinary square.")
    expect(panel.locator(".drawing svg").first).to_be_visible()
    expect(member.page.locator("[data-announcement]")).to_contain_text("Ignores snakes")
    assert re.fullmatch(r"<b>side \d", fact(panel, "Your code printed"))
    given, theirs = fact(panel, "On this input"), fact(panel, "Your code gives")
    right = fact(panel, "The right answer")
    assert theirs != right

    member.follow("Copy to the Run box")
    expect(member.page.get_by_role("textbox", name="Input 1")).to_have_value(given)
    member.press("Run")
    expect(member.shown("Your answer")).to_have_text(theirs)
    expect(member.shown("Expected")).to_have_text(right)


@pytest.mark.slow
def test_it_lies_beside_a_tall_editor_outlasts_a_run_and_leaves_with_the_fault(visit, login):
    visitor = visit(storage_state=login, viewport={"width": 1440, "height": 900})
    panel, page = diagnosed(visitor), visitor.page
    editor, beside = page.locator("#editor").bounding_box(), panel.bounding_box()
    assert editor["height"] > 600
    assert beside["x"] + beside["width"] < editor["x"]
    expect(panel.locator(".drawing svg").first).to_be_in_viewport(ratio=1)

    visitor.write(RIGHT)
    visitor.press("Run")
    visitor.expect_heading("Run passed")
    expect(panel).to_be_visible()
    page.set_viewport_size(PHONE["viewport"])
    expect(page.get_by_role("tab", name="Analysis")).to_be_hidden()
    assert panel.bounding_box()["y"] > page.locator("#console").bounding_box()["y"]
    visitor.press("Submit")
    visitor.expect_heading("Accepted")
    expect(panel).to_have_count(0)


@pytest.mark.slow
def test_copying_from_a_submissions_page_runs_its_code_and_keeps_ones_own_work(member):
    given = fact(diagnosed(member), "On this input")
    member.write(f"{RIGHT}# a later draft")
    member.give_input("[[-1,-1],[-1,")
    open_newest_submission(member)
    member.follow("Copy to the Run box")
    expect(member.page.get_by_role("textbox", name="Input 1")).to_have_value(given)
    member.press("Run")
    member.expect_heading("Wrong answer")
    member.page.reload()
    expect(member.page.get_by_role("textbox", name="left out")).to_have_value("[[-1,-1],[-1,")
    expect(member.editor).to_contain_text("from collections import deque")
    expect(member.editor).not_to_contain_text("<b>side")


@pytest.mark.parametrize(("theme", "device"), [("light", {}), ("dark", PHONE)])
@pytest.mark.slow
def test_the_panel_fits_and_axe_finds_nothing_serious(visit, login, theme, device):
    visitor = visit(storage_state=login, color_scheme=theme, **device)
    visitor.context.add_init_script(path=AXE)
    diagnosed(visitor)
    page = visitor.page
    assert page.evaluate(FIND_VIOLATIONS) == []
    open_newest_submission(visitor)
    assert page.evaluate(FIND_VIOLATIONS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
