"""Steps that several browser tests take."""

from playwright.sync_api import expect

from tests.support.visitor import FLAGSHIP

NEW_PASSWORD = "down the long snake"


def choose_new_password(visitor, button):
    visitor.fill("New password", NEW_PASSWORD)
    visitor.fill("New password again", NEW_PASSWORD)
    visitor.press(button)
    expect(visitor.page.get_by_text("Your password is changed.")).to_be_visible()


NOTE_ROUTE = "/api/v1/me/notes/snakes-and-ladders"


def open_note(page):
    page.goto(FLAGSHIP)
    expect(page.get_by_role("textbox", name="Code")).to_be_visible()
    page.get_by_role("tab", name="Note").click()
    return page.get_by_role("textbox", name="Your note")


def open_tab(visitor, name):
    visitor.page.get_by_role("tab", name=name, exact=True).click()


def expect_text(admin, text):
    expect(admin.page.get_by_text(text).first).to_be_visible(timeout=120_000)


def open_part(admin, name):
    admin.click(admin.page.get_by_label("Parts of the problem").get_by_role("link", name=name))
