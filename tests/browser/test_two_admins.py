"""Two admins work on one problem, while logins end and pages go stale, and nothing is lost."""

import secrets
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.steps import expect_text, open_part
from tests.support import addition
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

PICTURE = {"name": "plan.svg", "mimeType": "image/svg+xml", "buffer": b"<svg/>"}


def new_admin(browser, site):
    admin = Visitor(browser, site.url)
    admin.name = admin.sign_up()
    site.token(admin.name, staff=True)
    admin.page.on("dialog", lambda dialog: dialog.accept())
    return admin


@pytest.fixture(scope="module")
def admins(browser, site, tmp_path_factory):
    """With a published problem of their own, hidden as other tests count the site's."""
    slug = f"sum-{secrets.token_hex(4)}"
    folder = addition.write_package(tmp_path_factory.mktemp("admins") / slug)
    done = site.command("import_problem", folder, "--publish", "--skip-verify")
    assert done.returncode == 0, done.stderr
    ada, bob = new_admin(browser, site), new_admin(browser, site)
    ada.page.goto(f"/admin/problems/problem/?q={slug}")
    ada.click(ada.page.locator("#result_list").get_by_role("link", name="Add"))
    ada.overview = bob.overview = ada.page.url
    open_part(ada, "Statement")
    ada.page.get_by_label("Hidden from learners").check()
    ada.press("Save")
    expect_text(ada, "Changed hidden from learners")
    yield ada, bob
    for admin in (ada, bob):
        admin.context.close()
    assert ada.faults + bob.faults == []


def go(admin, tab, link=None):
    admin.page.goto(admin.overview)
    open_part(admin, tab)
    if link:
        admin.follow(link)


def save(admin, said, **fields):
    for label, text in fields.items():
        admin.fill(label, text)
    admin.press("Save")
    expect_text(admin, said)


def box(admin, label):
    return admin.page.get_by_label(label, exact=True)


def test_a_statement_and_its_picture_outlast_a_login_and_a_clash(admins):
    ada, bob = admins
    go(ada, "Statement")
    ada.fill("Statement", "Ada's words.")
    box(ada, "Picture").set_input_files(PICTURE)
    go(bob, "Statement")
    save(bob, "Changed statement", Statement="Bob's words.")
    ada.context.clear_cookies(name="sessionid")
    save(ada, "your form comes back")
    ada.log_in(ada.name)
    ada.page.reload()
    expect_text(ada, "someone else changed this")
    expect(box(ada, "Statement")).to_have_value("Ada's words.")
    save(ada, "Changed statement, picture")
    expect_text(ada, "![What it shows](plan.svg)")


def test_a_lesson_outlasts_a_login(admins):
    ada, _ = admins
    ada.page.goto("/admin/learning/lesson/add/")
    ada.context.clear_cookies(name="sessionid")
    save(ada, "your form comes back", Title="Kept", Slug=ada.name, Text="All of it.")
    ada.log_in(ada.name)
    expect_text(ada, "Not saved yet")
    expect(box(ada, "Text")).to_have_value("All of it.")
    save(ada, "Added.")


def expect_a_clash_after_back(ada, bob, label, hers, his):
    """Ada leaves what she has typed, Bob saves the same field, and she comes back."""
    open_part(ada, "Overview")
    go(bob, "Statement")
    save(bob, f"Changed {label.lower()}", **{label: his})
    ada.page.go_back()
    expect(box(ada, label)).to_have_value(hers)
    save(ada, "someone else changed this")


def test_a_page_that_back_fills_in_again_still_notices_a_clash(admins):
    ada, bob = admins
    go(ada, "Statement")
    ada.fill("Topics", "ada's")
    expect_a_clash_after_back(ada, bob, "Topics", "ada's", "bob's")

    go(ada, "Rules")
    ada.write("# Not saved.")
    open_part(ada, "Overview")
    ada.page.go_back()
    expect(ada.editor).to_have_text("# Not saved.")


@contextmanager
def held_back(admin, pattern):
    """What matches is not fetched until the block ends, as on a slow connection."""
    waiting = []
    admin.page.route(pattern, lambda route: waiting.append(route))
    yield
    assert waiting
    admin.page.unroute(pattern)
    admin.page.wait_for_load_state()


def test_what_is_typed_before_the_scripts_have_come_is_previewed_and_guarded(admins):
    ada, bob = admins
    go(ada, "Statement")
    with held_back(ada, "**/bundle/screens.js"):
        ada.page.reload(wait_until="commit")
        ada.fill("Statement", "Typed **early**.")
    expect(ada.page.locator("[data-preview] strong")).to_have_text("early")
    expect_a_clash_after_back(ada, bob, "Statement", "Typed **early**.", "Bob's later words.")


def test_a_form_past_its_limit_is_not_sent_and_stays_as_it_is(admins):
    ada, _ = admins
    go(ada, "Statement")
    box(ada, "Picture").set_input_files(PICTURE | {"buffer": bytes(17 << 20)})
    save(ada, "plan.svg is larger than 10 MiB", Topics="still here")
    box(ada, "Picture").set_input_files([])
    ada.page.evaluate(
        "document.forms[document.forms.length - 1].base.before("
        "Object.assign(document.createElement('input'),"
        "{type: 'hidden', name: 'filler', id: 'filler', value: 'a'.repeat(17 << 20)}))"
    )
    save(ada, "holds more than 16 MiB")
    ada.page.locator("#filler").evaluate("input => input.remove()")
    save(ada, "Changed topics")


def test_discard_and_publish_stop_for_a_statement_that_was_just_held_back(admins):
    ada, bob = admins
    go(ada, "Signature and limits")
    save(ada, "Changed time limit", **{"Time limit": "3"})
    go(ada, "Overview")
    for text, act in (("Half", ada.follow), ("More", ada.press)):
        go(bob, "Statement")
        bob.page.get_by_label("Hold back").check()
        save(bob, "Changed statement", Statement=text)
        act("Discard the draft" if text == "Half" else "Publish")
        expect_text(ada, f"by {bob.name}: Changed statement")
    ada.follow("Discard the draft")
    expect_text(ada, "The held-back statement")
    ada.press("Discard the draft")
    expect_text(ada, "Discarded the draft")


def test_a_solution_is_renamed_rewritten_and_not_deleted(admins):
    ada, bob = admins
    for admin in admins:
        go(admin, "Solutions", "sum.py")
    save(ada, "accepted/total.py", Name="total")
    ada.follow("total.py")
    bob.write(addition.solution("return b + a"))
    save(bob, "Changed the solution accepted/total.py")
    ada.press("Delete")
    expect_text(ada, "Not deleted")
    expect(ada.editor).to_contain_text("return b + a")


def test_a_case_is_made_a_sample_edited_not_deleted_and_answered_anew(admins):
    ada, bob = admins
    go(bob, "Cases", "c-small")
    go(ada, "Cases")
    box(ada, "Choose c-small").check()
    sent = []
    ada.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    box(ada, "Choose c-small").press("Enter")
    ada.press("Make samples")
    expect_text(ada, "Made samples of 1 case")
    assert len(sent) == 1
    box(ada, "Choose c-small").check()
    save(bob, "Changed the case c-small", Answer="13")
    expect_text(bob, "2 samples and 2 hidden")
    ada.press("Delete")
    expect_text(ada, "someone else has changed sample/c-small")

    ada.press("Recompute answers")
    expect(ada.page.get_by_role("row", name="c-small")).to_contain_text("5 7 13 12")
    expect_text(ada, "another answer for 1 case")
    ada.press("Use the new answers")
    expect_text(ada, "Replaced 1 answer")


def test_a_clash_on_the_study_tab_is_in_words(admins):
    for admin in admins:
        go(admin, "Study")
        admin.page.get_by_text("Add a hint").click()
        admin.page.locator("[name=hints-0-text]").fill(f"Add.\nSays {admin.name}.")
    ada, bob = admins
    save(ada, "Changed hints")
    save(bob, "someone else changed this")
    expect(bob.page.locator(".diff")).to_have_text(f"Hint 1 Add.-Says {ada.name}.+Says {bob.name}.")
