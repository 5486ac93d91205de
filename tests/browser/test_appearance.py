"""Every page in both themes and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.visitor import PHONE, RIGHT, solution

pytestmark = pytest.mark.slow


def tour(visitor):
    """Stops at each page and state that looks different, and names it."""
    page = visitor.page
    visitor.expected_errors.append("404")
    visitor.open_problem()
    visitor.write(solution("print(board * 20)  # wide", "return len('four')"))
    page.get_by_label("My own input").check()
    yield "own input"
    page.get_by_label("Examples").check()
    visitor.press("Run")
    visitor.expect_heading("Wrong answer")
    yield "a failed run"
    visitor.write(RIGHT)
    visitor.press("Submit")
    visitor.expect_heading("Accepted")
    page.get_by_role("tab", name="Submissions").click()
    yield "accepted"
    visitor.press("Libraries")
    yield "libraries"
    page.keyboard.press("Escape")
    visitor.press("History")
    expect(page.get_by_role("button", name="Bring back").first).to_be_visible()
    yield "history"
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Description").click()
    visitor.follow("Lists")
    visitor.fill("Name of a new list", "This week")
    visitor.press("Make and add")
    expect(page.get_by_role("button", name="Added", pressed=True)).to_be_visible()
    yield "the choice of lists"
    visitor.follow("This week")
    yield "an own list"
    page.goto("/submissions/")
    yield "submissions"
    visitor.follow("Accepted")
    expect(page.locator("#source")).to_be_visible()
    yield "one submission"
    accounts = ("/accounts/password/change/", "/accounts/email/", "/accounts/tokens/")
    for path in ("/", "/plan/", "/problems/", *accounts, "/x"):
        page.goto(path)
        yield path
    visitor.context.clear_cookies()
    for path in ("/", "/accounts/signup/", "/accounts/password/reset/", "/accounts/login/"):
        page.goto(path)
        yield path


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious(visit, login, theme):
    visitor = visit(storage_state=login, color_scheme=theme)
    visitor.context.add_init_script(path=AXE)
    found = {stop: visitor.page.evaluate(FIND_VIOLATIONS) for stop in tour(visitor)}
    assert {stop: rules for stop, rules in found.items() if rules} == {}


def test_no_page_is_wider_than_a_phone(visit, login):
    visitor = visit(storage_state=login, **PHONE)
    measure = "document.documentElement.scrollWidth"
    widths = {stop: visitor.page.evaluate(measure) for stop in tour(visitor)}
    assert widths == dict.fromkeys(widths, PHONE["viewport"]["width"])


def test_on_a_phone_sign_up_is_offered_and_the_tabs_are_one_row(visit, login):
    visitor = visit(**PHONE)
    visitor.page.goto("/")
    expect(visitor.page.get_by_role("link", name="Sign up", exact=True)).to_be_in_viewport(ratio=1)
    visitor.context.add_cookies(login["cookies"])
    visitor.open_problem()
    tabs = [visitor.page.get_by_role("tab", name=name) for name in ("Description", "Note")]
    assert tabs[0].bounding_box()["y"] == tabs[1].bounding_box()["y"]
    expect(tabs[1]).to_be_in_viewport(ratio=0.95)


def test_on_a_phone_the_verdict_scrolls_into_view(visit, login):
    visitor = visit(storage_state=login, **PHONE)
    visitor.open_problem()
    visitor.follow("Go to the editor")
    visitor.write(RIGHT)
    visitor.press("Submit")
    expect(visitor.result.get_by_role("heading", name="Accepted")).to_be_in_viewport(ratio=1)


def test_the_chosen_theme_outranks_the_systems_and_is_remembered(visit):
    visitor = visit(color_scheme="light")
    visitor.page.goto("/")
    visitor.press("Switch between light and dark")
    visitor.page.goto("/accounts/login/")
    expect(visitor.page.locator("html")).to_have_css("color-scheme", "dark")
