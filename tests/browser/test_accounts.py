"""Passwords and tokens, through the pages."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.visitor import PASSWORD
from tests.real_site import wait_until

NEW_PASSWORD = "down the long snake"


def choose_new_password(visitor, button):
    visitor.fill("New password", NEW_PASSWORD)
    visitor.fill("New password again", NEW_PASSWORD)
    visitor.press(button)
    expect(visitor.page.get_by_text("Your password is changed.")).to_be_visible()


def test_a_password_is_changed(guest):
    name = guest.sign_up()
    guest.page.get_by_label("Account of").click()
    guest.follow("Account")
    guest.fill("Current password", PASSWORD)
    choose_new_password(guest, "Change password")
    guest.log_out()
    guest.log_in(name, NEW_PASSWORD)


def test_a_password_is_reset_with_no_mail_server(guest, site):
    name = guest.sign_up()
    guest.log_out()
    guest.follow("Log in")
    guest.follow("Forgot your password?")
    guest.fill("Email", f"{name}@example.com")
    guest.press("Request a link")
    expect(guest.page.get_by_text("server\u2019s log")).to_be_visible()

    mail = re.compile(rf"To: {name}@.*?(http://\S+/reset/key/\S+)", re.DOTALL)
    guest.page.goto(wait_until(lambda: mail.search(site.log()))[1])
    choose_new_password(guest, "Set password")
    guest.log_out()
    guest.log_in(name, NEW_PASSWORD)


def test_a_token_is_made_copied_and_revoked(visit, login, site):
    owner = visit(storage_state=login, permissions=["clipboard-read", "clipboard-write"])
    owner.page.goto("/accounts/tokens/")
    owner.fill("Name", "laptop")
    owner.press("Create token")
    owner.page.wait_for_load_state()
    owner.press("Copy")
    expect(owner.page.get_by_role("button", name="Copied")).to_be_visible()
    token = owner.page.evaluate("navigator.clipboard.readText()")

    def status():
        headers = {"Authorization": f"Bearer {token}"}
        address = f"{site.url}/api/v1/me/progress"
        return httpx.get(address, headers=headers, trust_env=False).status_code

    assert status() == 200
    owner.press("Revoke laptop")
    expect(owner.page.get_by_text("The token is revoked.")).to_be_visible()
    assert status() == 401
