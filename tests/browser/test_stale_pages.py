"""A tab that is left open shows nothing to the next user, and does nothing in their name."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NOTE_ROUTE, open_note

pytestmark = pytest.mark.slow


def test_a_tab_hides_while_its_owner_is_away_and_returns_as_it_was(guest, two_names):
    first, second = two_names
    guest.expected_errors += ["401", "409"]
    guest.log_in(first)
    note = open_note(guest.page)
    guest.write("# private")
    other = guest.new_tab()
    other.page.goto("/")
    other.log_out()
    expect(guest.page.get_by_role("heading", name="You are logged out")).to_be_visible()
    other.log_in(second)
    expect(guest.page.get_by_role("heading", name="This page is another user")).to_be_visible()
    expect(note).to_be_hidden()
    expect(guest.editor).to_be_hidden()

    other.log_out()
    other.log_in(first)
    expect(guest.editor).to_have_text("# private")
    # Its forms work, though each login has changed their token.
    guest.log_out()


@pytest.mark.parametrize("action", ["note", "Bookmark", "Submit"])
def test_a_tab_that_has_not_heard_of_the_change_writes_nothing(guest, two_names, action):
    first, second = two_names
    guest.expected_errors.append("409")
    guest.page.add_init_script("BroadcastChannel = class extends EventTarget { postMessage() {} }")
    guest.log_in(first)
    note = open_note(guest.page)
    other = guest.new_tab()
    other.page.goto("/")
    other.log_out()
    other.log_in(second)

    if action == "note":
        note.fill("private")
    else:
        guest.page.get_by_role("tab", name="Description").click()
        guest.press(action)
    expect(guest.page.get_by_role("heading", name="This page is another user")).to_be_visible()
    assert other.page.request.get(NOTE_ROUTE).json()["text"] == ""
    assert other.page.request.get("/api/v1/submissions").json()["items"] == []
    standing = other.page.request.get("/api/v1/me/progress/snakes-and-ladders").json()
    assert standing["bookmarked"] is False


def test_back_shows_nothing_of_whoever_has_logged_out(guest, two_names):
    guest.log_in(two_names[0])
    guest.page.goto("/")
    guest.page.goto("/learn/")
    guest.log_out()
    for _ in range(2):
        guest.page.go_back()
        expect(guest.page.get_by_label("Account of")).to_be_hidden()


def test_a_guests_tab_hands_its_code_to_whoever_logs_in_beside_it(guest, two_names):
    guest.open_problem()
    guest.write("# before logging in")
    guest.new_tab().log_in(two_names[0])
    guest.expect_logged_in(two_names[0])
    expect(guest.editor).to_have_text("# before logging in")


def test_logging_in_again_from_a_bookmark_returns_to_the_problem(guest, two_names):
    guest.expected_errors.append("401")
    guest.log_in(two_names[0])
    guest.open_problem()
    guest.context.clear_cookies(name="sessionid")
    guest.press("Bookmark")
    guest.page.wait_for_url("**/login/**")
    guest.log_in(two_names[0])
    expect(guest.editor).to_be_visible()
