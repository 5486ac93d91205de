"""What is typed is never lost, and never reaches someone else."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import FLAGSHIP, solution

pytestmark = pytest.mark.slow


def test_each_languages_draft_survives_switching_and_a_reload(member):
    member.write("# my python")
    member.choose("java")
    expect(member.editor).to_contain_text("public int snakesAndLadders")
    member.write("// my java")
    member.choose("python")
    expect(member.editor).to_have_text("# my python")
    member.choose("java")
    member.page.reload()
    expect(member.editor).to_have_text("// my java")
    member.choose("python")
    expect(member.editor).to_have_text("# my python")


def test_a_reset_is_undone_by_its_button_or_by_the_keyboard(member):
    member.write("# an hour of work")
    member.press("Reset")
    expect(member.editor).to_contain_text("def snakesAndLadders")
    member.press("Undo")
    expect(member.editor).to_have_text("# an hour of work")
    member.press("Reset")
    member.editor.press("Control+z")
    member.page.reload()
    expect(member.editor).to_have_text("# an hour of work")


def test_a_draft_outlasts_its_login_and_is_shown_to_nobody_else(guest):
    guest.expected_errors.append("401")
    author = guest.sign_up()
    guest.open_problem()
    guest.write("# private")
    guest.context.clear_cookies(name="sessionid")
    guest.press("Submit")
    guest.expect_heading("You have been logged out")

    guest.open_problem()
    expect(guest.editor).to_contain_text("def snakesAndLadders")
    guest.sign_up()
    guest.open_problem()
    expect(guest.editor).to_contain_text("def snakesAndLadders")
    guest.log_out()

    guest.log_in(author)
    guest.open_problem()
    expect(guest.editor).to_have_text("# private")


def test_a_guests_code_comes_along_through_signing_up(guest):
    guest.open_problem()
    guest.choose("cpp")
    guest.write("// before I had an account")
    guest.press("Run")
    guest.result.get_by_role("link", name="Sign up").click()
    guest.page.wait_for_url("**/signup/**")
    guest.sign_up()
    expect(guest.editor).to_have_text("// before I had an account")
    guest.log_out()
    guest.open_problem()
    guest.choose("cpp")
    expect(guest.editor).to_contain_text("int snakesAndLadders")


def test_two_tabs_share_one_draft(member):
    other = member.context.new_page()
    other.goto(FLAGSHIP)
    member.write("#")
    member.page.keyboard.type(" typed fast in the first tab")
    for editor in (other.get_by_role("textbox", name="Code"), member.editor):
        expect(editor).to_have_text("# typed fast in the first tab")


def test_opening_a_submission_can_be_undone_and_is_not_repeated_by_a_reload(member):
    member.write(solution("return 77"))
    with member.page.expect_response("**/api/v1/submissions") as reply:
        member.press("Submit")
    member.write("# newer work")
    member.page.goto(f"/submissions/{reply.value.json()['id']}/")
    member.follow("Open in the editor")
    expect(member.editor).to_contain_text("return 77")
    member.press("Undo")
    member.page.reload()
    expect(member.editor).to_have_text("# newer work")


def test_full_storage_is_reported_and_the_code_stays_in_the_editor(member):
    member.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    member.write("# only here")
    expect(member.page.locator("#draft-status")).to_contain_text("Not saved")
    member.choose("java")
    member.choose("python")
    expect(member.editor).to_have_text("# only here")
