"""What is typed is never lost, and never reaches someone else."""

import pytest
from playwright.sync_api import expect

from tests.support.real_site import wait_until
from tests.support.visitor import FLAGSHIP, RIGHT, solution

pytestmark = pytest.mark.slow

STARTER = "def snakesAndLadders"
DRAFTS_ROUTE = "**/api/v1/me/drafts/*/*"


def bring_back(visitor, text, button="History"):
    visitor.press(button)
    version = visitor.page.get_by_role("dialog").get_by_role("listitem").filter(has_text=text)
    version.get_by_role("button", name="Bring back").click()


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
    guest.expected_errors.append("401")  # A save may cross a logout. It is sent again later.
    guest.open_problem()
    guest.choose("cpp")
    guest.write("// before I had an account")
    guest.press("Run")
    guest.click(guest.result.get_by_role("link", name="Sign up"))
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


def test_a_draft_follows_to_another_browser_which_can_bring_back_what_was_replaced(
    member, visit, login
):
    member.choose("java")
    member.write("// the first idea")
    member.write("// a worse one")
    member.give_input("[[-1,-1],[-1,2]]")
    member.expect_saved()

    elsewhere = visit(storage_state=login)
    elsewhere.open_problem()
    expect(elsewhere.editor).to_have_text("// a worse one")
    expect(elsewhere.page.get_by_role("textbox", name="Input 1")).to_have_value("[[-1,-1],[-1,2]]")
    bring_back(elsewhere, "the first idea")
    elsewhere.expect_saved()
    member.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(member.editor).to_have_text("// the first idea")


def test_text_that_is_deleted_key_by_key_stays_in_the_history(member):
    member.write("# twenty characters.")
    for _ in range(20):
        member.page.keyboard.press("Backspace")
    member.page.reload()
    expect(member.editor).to_have_text("")
    bring_back(member, "# twenty characters.")
    expect(member.editor).to_have_text("# twenty characters.")


def test_no_text_is_lost_to_a_paste_however_it_came_into_the_editor(member):
    texts = ["# the first, which is the longest", "// a second, shorter", "'a third one'"]
    for text in texts:
        member.write(text)
    bring_back(member, texts[0])
    member.press("Undo")
    member.expect_saved()
    member.write("pass")
    member.expect_saved()
    member.press("History")
    expect(member.page.get_by_role("dialog").locator("pre")).to_have_count(4)


def test_all_of_a_guests_work_goes_to_the_first_who_logs_in(guest, two_names):
    guest.expected_errors.append("401")  # A save may cross a logout. It is sent again later.
    guest.open_problem()
    guest.write("# my python")
    guest.choose("java")
    guest.write("// my java")
    first, second = two_names
    guest.log_in(first)
    guest.log_out()
    for name, python, java in [(second, STARTER, "public int"), (first, "my python", "my java")]:
        guest.log_in(name)
        guest.open_problem()
        for language, text in [("python", python), ("java", java)]:
            guest.choose(language)
            expect(guest.editor).to_contain_text(text)
        guest.log_out()


def test_what_a_guest_types_costs_the_account_nothing(guest, two_names):
    guest.expected_errors.append("401")  # A save may cross a logout. It is sent again later.

    def as_guest(type_something):
        guest.log_out()
        guest.open_problem()
        guest.page.get_by_label("My own input").check()
        type_something()
        guest.follow("Log in")
        guest.page.wait_for_url("**/login/**")
        guest.log_in(two_names[0])

    guest.log_in(two_names[0])
    guest.open_problem()
    guest.write("# an hour of work")
    guest.give_input("[[-1,-1],[-1,2]]")
    own_input = guest.page.get_by_role("textbox", name="Input 1")
    as_guest(lambda: guest.editor.press("Space"))
    expect(guest.editor).to_have_text("# an hour of work")
    expect(own_input).to_have_value("[[-1,-1],[-1,2]]")

    as_guest(lambda: (guest.write("# thrown away"), guest.press("Reset")))
    expect(guest.editor).to_have_text("# an hour of work")

    as_guest(lambda: (guest.write("# a scribble"), own_input.fill("[[")))
    expect(guest.editor).to_have_text("# a scribble")
    guest.press("Back to my earlier draft")
    expect(guest.editor).to_have_text("# an hour of work")
    bring_back(guest, "[[-1,-1],[-1,2]]", "Earlier inputs")
    expect(own_input).to_have_value("[[-1,-1],[-1,2]]")


def test_opening_a_submission_leaves_the_draft_until_it_is_edited(member):
    member.write(solution("return 77"))
    with member.page.expect_response("**/api/v1/submissions") as reply:
        member.press("Submit")
    member.write("# newer work")
    member.expect_saved()
    member.page.goto(f"/submissions/{reply.value.json()['id']}/")
    member.follow("Open in the editor")
    expect(member.editor).to_contain_text("return 77")
    member.page.go_back()
    member.page.go_back()
    member.page.reload()
    expect(member.editor).to_have_text("# newer work")

    member.page.go_forward()
    member.follow("Open in the editor")
    expect(member.editor).to_contain_text("return 77")
    member.editor.press("x")
    member.page.reload()
    expect(member.editor).to_contain_text("return 77")
    bring_back(member, "# newer work")
    expect(member.editor).to_have_text("# newer work")


def test_an_edit_after_a_review_has_ended_is_the_draft(guest):
    guest.sign_up()
    guest.open_problem()
    guest.write(RIGHT)
    guest.give_input("[[-1,-1],[-1,2]]")
    guest.press("Submit")
    expect(guest.page.get_by_role("tab", name="Analysis", selected=True)).to_be_visible()
    guest.page.get_by_role("tab", name="Description").click()
    guest.press("Review now")
    expect(guest.page.get_by_role("button", name="End review")).to_be_visible()
    guest.press("History")
    expect(guest.page.get_by_role("dialog")).to_contain_text("Nothing has been typed")
    guest.page.keyboard.press("Escape")
    guest.write(RIGHT)
    guest.press("Submit")
    expect(guest.page.get_by_text("Review over")).to_be_visible()
    expect(guest.page.locator("#own-inputs textarea")).to_have_value("[[-1,-1],[-1,2]]")
    guest.write("# tidied afterwards")
    expect(guest.page.get_by_text("This code is now your draft")).to_be_visible()
    guest.expect_saved()
    guest.page.reload()
    expect(guest.editor).to_have_text("# tidied afterwards")


def test_the_drafts_that_release_0_1_0_left_in_a_browser_move_to_the_account(member, visit, login):
    owner = member.page.locator("meta[name=ladder-owner]").get_attribute("content")
    stored = {
        "work:snakes-and-ladders:code:python": "# old python",
        "work:snakes-and-ladders:code:cpp": "// old c++",
        "work:snakes-and-ladders:inputs": '{"isOwn":true,"texts":["[[1","[[2"]}',
        "work:snakes-and-ladders:language": "cpp",
        "review:snakes-and-ladders:review": "1790000000.000001",
        "review:snakes-and-ladders:code:python": "# old review",
    }
    for key, text in stored.items():
        member.page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"ladder:{owner}:{key}", text]
        )
    member.page.goto("/")
    wait_until(
        lambda: member.page.evaluate("!/unsent|code|inputs/.test(Object.keys(localStorage))")
    )
    member.open_problem()
    expect(member.editor).to_have_text("// old c++")

    elsewhere = visit(storage_state=login)
    elsewhere.open_problem()
    elsewhere.choose("python")
    expect(elsewhere.editor).to_have_text("# old python")
    expect(elsewhere.page.get_by_role("textbox", name="Input 2")).to_have_value("[[2")
    bring_back(elsewhere, "# old review")


def test_a_draft_that_cannot_be_sent_waits_in_the_browser(member, visit, login):
    member.expected_errors.append("ERR_FAILED")
    member.context.route(DRAFTS_ROUTE, lambda route: route.abort())
    member.write("# written offline")
    expect(member.page.get_by_role("alert")).to_contain_text("kept in this browser only")
    member.page.reload()
    expect(member.editor).to_have_text("# written offline")
    member.context.unroute(DRAFTS_ROUTE)
    member.expect_saved()
    elsewhere = visit(storage_state=login)
    elsewhere.open_problem()
    expect(elsewhere.editor).to_have_text("# written offline")


def test_with_full_storage_the_account_still_gets_it_or_the_page_says_not(member):
    member.expected_errors.append("ERR_FAILED")
    member.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    member.context.route(DRAFTS_ROUTE, lambda route: route.abort())
    member.write("# only here")
    expect(member.page.get_by_role("alert")).to_contain_text("not saved")
    member.context.unroute(DRAFTS_ROUTE)
    member.expect_saved()
    member.page.reload()
    expect(member.editor).to_have_text("# only here")
