"""A learner asks for the faulty line, mends it, and is shown how the solution grows."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, violations
from tests.support.visitor import RIGHT

pytestmark = pytest.mark.slow

# They run at a low priority, and the first makes the problem's probes.
BACKGROUND_MS = 120_000
FAULT = "square + 5"
WRONG = RIGHT.replace("square + 6", FAULT)


def test_the_line_is_marked_and_then_its_change_and_the_growth_are_shown(visit, login):
    member = visit(storage_state=login)
    member.context.add_init_script(path=AXE)
    page = member.page
    found, marked = page.get_by_role("region", name="The line"), page.locator(".cm-suspect-line")
    member.open_problem()
    member.write(WRONG)
    member.press("Submit")
    member.press("Show me the line")
    member.write(f"# an edit meanwhile\n{WRONG}")
    expect(found).to_contain_text("is not what you submitted", timeout=BACKGROUND_MS)
    expect(marked).to_have_count(0)
    member.press("Show the submitted code")
    expect(marked).to_contain_text(FAULT)
    expect(found.locator("ins")).to_be_hidden()
    found.get_by_text("Show the change").click()
    expect(found.locator("del")).to_contain_text(FAULT)
    assert violations(page) == []

    member.write(RIGHT)
    member.press("Submit")
    growth = page.get_by_role("region", name="How it grows")
    expect(growth).to_contain_text("no faster than the best", timeout=BACKGROUND_MS)
    expect(growth.get_by_role("img")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("tab", name="Description").click()
    expect(page.get_by_text("after 2 attempts and 1 hint")).to_be_visible()

    page.goto("/submissions/")
    member.follow("Wrong answer")
    expect(page.locator("#source .faulty")).to_contain_text(FAULT)
