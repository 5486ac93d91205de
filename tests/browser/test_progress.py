"""Marks, notes, reviews, the dashboard, and leaving with one's data."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NOTE_ROUTE, open_note
from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.visitor import PASSWORD, PHONE, RIGHT, solution


def submit(visitor, source, verdict):
    visitor.write(source)
    visitor.press("Submit")
    visitor.expect_heading(verdict)
    # The verdict's analysis opens in its place.
    visitor.page.get_by_role("tab", name="Description").click()


def stored_keys(page):
    return page.evaluate("Object.keys(localStorage)")


@pytest.mark.slow
def test_a_learner_marks_solves_reviews_exports_and_leaves(visit):
    visitor = visit(timezone_id="Asia/Tokyo")
    page = visitor.page
    name = visitor.sign_up()
    visitor.open_problem()
    visitor.press("Bookmark")
    expect(page.get_by_role("button", name="Bookmark", pressed=True)).to_be_focused()
    visitor.press("Mark as solved")
    expect(page.locator("#mark")).to_have_text("Solved: By hand")
    visitor.press("Unmark as solved")
    expect(page.locator("#mark")).to_be_hidden()
    submit(visitor, solution("return 0"), "Wrong answer")
    submit(visitor, RIGHT, "Accepted")
    expect(page.get_by_text("after 2 attempts and no hints")).to_be_visible()
    visitor.write("# my draft")

    visitor.follow("Progress")
    expect(page.get_by_role("heading", name="2 submissions in the past year")).to_be_visible()
    expect(page.get_by_role("link", name="Asia/Tokyo")).to_be_visible()
    visitor.press("Review early Snakes and Ladders")
    expect(visitor.editor).to_contain_text("class Solution")
    expect(visitor.editor).not_to_contain_text("queue")
    visitor.write("# my review")
    page.reload()
    expect(visitor.editor).to_have_text("# my review")
    submit(visitor, RIGHT, "Accepted")
    expect(page.get_by_text("Review over: rated Easy.")).to_be_visible()
    visitor.follow("Back to my draft")
    expect(visitor.editor).to_have_text("# my draft")
    visitor.press("Review now")
    expect(visitor.editor).to_contain_text("class Solution")
    expect(visitor.editor).not_to_contain_text("queue")
    visitor.press("End review")
    expect(visitor.editor).to_have_text("# my draft")

    page.goto("/accounts/data/")
    with page.expect_download() as download:
        visitor.follow("Export my data")
    exported = json.loads(download.value.path().read_text())
    assert len(exported["submissions"]) == 3
    assert "# my draft" in [version["text"] for version in exported["drafts"]]
    page.evaluate("localStorage.setItem('ladder:another:work', 'kept')")
    visitor.fill("Type your username to confirm", name)
    visitor.fill("Password", PASSWORD)
    visitor.press("Delete my account")
    expect(page.get_by_role("heading", name="Your account is deleted")).to_be_visible()
    assert stored_keys(page) == ["ladder:another:work"]


@pytest.mark.slow
def test_a_note_survives_a_lost_connection_and_a_second_tab(member):
    page, other_tab = member.page, member.context.new_page()
    member.expected_errors.append("ERR_FAILED")
    stale = open_note(other_tab)
    page.route(f"**{NOTE_ROUTE}", lambda route: route.abort())
    open_note(page).fill("written offline")
    expect(page.locator("#note-status")).to_contain_text("Kept in this browser only")
    page.goto("/")
    page.unroute(f"**{NOTE_ROUTE}")
    expect(open_note(page)).to_have_value("written offline")
    expect(page.locator("#note-status")).to_have_text("Saved")

    stale.fill("written in a stale tab")
    expect(other_tab.locator("#note-status")).to_contain_text("together with")
    stored = page.request.get(NOTE_ROUTE).json()["text"]
    assert stored == stale.input_value()
    assert stored.startswith("written offline")
    assert stored.endswith("written in a stale tab")


@pytest.mark.slow
def test_a_line_added_to_a_note_in_each_of_two_tabs_is_there_once(member):
    open_note(member.page).fill("idea\nedge cases")
    expect(member.page.locator("#note-status")).to_have_text("Saved")
    other_tab = member.context.new_page()
    other = open_note(other_tab)
    open_note(member.page).fill("idea\nedge cases\nfirst tab")
    expect(member.page.locator("#note-status")).to_have_text("Saved")
    other.fill("idea\nedge cases\nsecond tab")
    expect(other).to_have_value("idea\nedge cases\nfirst tab\nsecond tab")


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"color_scheme": "light", **PHONE}, {"color_scheme": "dark"}],
    ids=["light phone", "dark"],
)
def test_axe_finds_nothing_serious_and_nothing_overflows(visit, login, options):
    visitor = visit(storage_state=login, **options)
    visitor.context.add_init_script(path=AXE)
    page = visitor.page

    def check():
        assert page.evaluate(FIND_VIOLATIONS) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    visitor.open_problem()
    submit(visitor, RIGHT, "Accepted")
    visitor.press("Review now")
    expect(page.get_by_role("button", name="End review")).to_be_visible()
    open_note(page)
    check()
    submit(visitor, RIGHT, "Accepted")
    expect(page.get_by_text("Review over")).to_be_visible()
    check()
    for path in ("/progress/", "/reviews/", "/accounts/time-zone/", "/accounts/data/"):
        page.goto(path)
        check()
