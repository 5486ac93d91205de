"""From signing up to the tick."""

import re

from playwright.sync_api import expect

from tests.support.visitor import FLAGSHIP, RIGHT, solution


def test_a_newcomer_solves_the_flagship_and_sees_the_tick(guest):
    page = guest.page
    page.goto("/problems/")
    guest.follow("Sign up")
    guest.sign_up()
    guest.follow("Snakes and Ladders")
    expect(guest.editor).to_contain_text("def snakesAndLadders")
    page.evaluate("window.neverReloaded = true")

    guest.write(solution("return 4"))
    guest.press("Submit")
    guest.expect_heading("Wrong answer")
    expect(guest.shown("Your answer")).to_have_text("4")
    expect(guest.shown("Expected")).to_have_text("1")
    expect(page.locator("#mark")).to_have_text("Attempted")

    guest.write(RIGHT)
    guest.press("Run")
    guest.expect_heading("Run passed")
    expect(page.locator("#mark")).to_have_text("Attempted")

    guest.press("Submit")
    guest.expect_heading("Accepted")
    expect(guest.result).to_contain_text(re.compile(r"Time\d+ ms\s+Memory\d+\.\d MiB"))
    expect(page.locator("#mark")).to_have_text("Solved")
    assert page.evaluate("window.neverReloaded")

    page.get_by_role("tab", name="Submissions").click()
    expect(page.locator("#history tbody a")).to_have_text(["Accepted", "Wrong answer"])
    page.go_back()
    row = page.get_by_role("row", name="Snakes and Ladders")
    expect(row.get_by_role("img", name="Solved")).to_be_visible()

    page.get_by_label("Account of").click()
    guest.follow("My submissions")
    guest.follow("Accepted")
    assert page.locator("#source").text_content() == RIGHT
    page.get_by_text("Results for each case").click()
    expect(page.get_by_role("cell", name="Accepted").nth(50)).to_be_visible()


def test_progress_is_shown_while_cases_run(member):
    member.write(
        RIGHT.replace("n = len(board)", "n = len(board); time.sleep(0.02)") + "import time"
    )
    member.press("Submit")
    expect(member.result).to_contain_text(re.compile(r"Judging\s+[1-9]\d? of \d+ cases"))
    member.expect_heading("Accepted")


def test_a_submissions_page_follows_it_to_the_verdict(member):
    member.write(solution("import time", "time.sleep(1)", "return 4"))
    with member.page.expect_response("**/api/v1/submissions") as reply:
        member.press("Submit")
    member.page.goto(f"/submissions/{reply.value.json()['id']}/")
    member.expect_heading("Wrong answer")


def test_a_compile_error_is_shown_as_text(member):
    member.write("class Solution: <b>bold</b>")
    member.press("Run")
    member.expect_heading("Compile error")
    expect(member.result.locator("pre")).to_contain_text("<b>bold</b>")


def test_filters_apply_while_typing_and_stay_in_the_address(guest):
    guest.page.goto("/problems/")
    search = guest.page.get_by_role("searchbox")
    search.fill("nothing like this")
    expect(guest.page.get_by_text("No problem matches")).to_be_visible()
    search.fill("SNAKES")
    expect(guest.page.get_by_role("link", name="Snakes and Ladders", exact=True)).to_be_visible()
    expect(search).to_be_focused()
    expect(guest.page).to_have_url("/problems/?q=SNAKES")


def test_the_workspace_is_usable_without_scripts(visit, login):
    plain = visit(storage_state=login, java_script_enabled=False)
    plain.page.goto(FLAGSHIP)
    plain.choose("java")
    plain.press("Reset")
    expect(plain.editor).to_have_value(re.compile(r"public int snakesAndLadders"))
    plain.choose("python")
    plain.editor.fill(RIGHT)
    plain.press("Run")
    plain.expect_heading("Run passed")
    plain.press("Submit")
    plain.expect_heading("Accepted")
    expect(plain.editor).to_have_value(RIGHT)
