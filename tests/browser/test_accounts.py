"""Passwords and tokens, through the pages."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.steps import NEW_PASSWORD, choose_new_password
from tests.support.real_site import Site
from tests.support.servers.mail_server import MailServer
from tests.support.visitor import PASSWORD, PHONE, Visitor


@pytest.mark.slow
def test_a_password_is_changed(guest):
    name = guest.sign_up()
    guest.page.get_by_label("Account of").click()
    guest.follow("Account")
    guest.fill("Current password", PASSWORD)
    choose_new_password(guest, "Change password")
    guest.log_out()
    guest.log_in(name, NEW_PASSWORD)


@pytest.mark.slow
def test_with_no_mail_server_an_admin_hands_on_a_link(guest, visit, site):
    name = guest.sign_up()
    guest.log_out()
    guest.follow("Log in")
    guest.follow("Forgot your password?")
    expect(guest.page.get_by_role("heading", name="Ask an admin")).to_be_visible()

    keeper = {"DJANGO_SUPERUSER_PASSWORD": PASSWORD, "DJANGO_SUPERUSER_EMAIL": "k@example.com"}
    site.command("createsuperuser", "--no-input", "--username", f"keeper-{name}", **keeper)
    admin = visit()
    admin.log_in(f"keeper-{name}")
    admin.page.goto(f"/admin/accounts/user/?q={name}@")
    admin.follow(name)
    admin.follow("Reset link")
    admin.press("Make a link")
    link = admin.page.locator("#reset-link").inner_text()
    guest.page.goto(link)
    choose_new_password(guest, "Set password")
    guest.log_out()
    guest.log_in(name, NEW_PASSWORD)
    assert link.split("/")[-2] not in site.log()


@pytest.mark.slow
def test_with_a_mail_server_an_address_is_verified_and_resets_the_password(browser, tmp_path):
    with MailServer() as mail, Site(tmp_path, EMAIL_URL=mail.url, LADDER_CATALOGUE="none") as site:
        site.serve("web")
        laptop, phone = Visitor(browser, site.url), Visitor(browser, site.url, **PHONE)
        name = laptop.sign_up()
        address = f"{name}@example.com"
        phone.page.goto(mail.links_to(address)[0])
        phone.fill("Username or email", address)
        phone.fill("Password", PASSWORD)
        phone.press("Log in")
        phone.press("Verify")
        expect(phone.page.get_by_text("Verified", exact=True)).to_be_visible()

        laptop.log_out()
        laptop.page.goto("/accounts/password/reset/")
        laptop.fill("Email", address)
        laptop.press("Request a link")
        expect(laptop.page.get_by_role("heading", name="Check your email")).to_be_visible()
        laptop.page.goto(mail.links_to(address)[1])
        choose_new_password(laptop, "Set password")
        phone.page.reload()
        expect(phone.page.get_by_role("heading", name="Log in")).to_be_visible()
        for visitor in (laptop, phone):
            visitor.context.close()
            assert visitor.faults == []


@pytest.mark.slow
def test_a_token_is_made_copied_and_revoked(visit, login, site):
    owner = visit(storage_state=login, permissions=["clipboard-read", "clipboard-write"])
    owner.page.goto("/accounts/tokens/")
    owner.fill("Name", "laptop")
    owner.press("Create token")
    owner.press("Copy")
    expect(owner.page.get_by_role("button", name="Copied")).to_be_visible()
    token = owner.page.evaluate("navigator.clipboard.readText()")

    def status():
        headers = {"Authorization": f"Bearer {token}"}
        address = f"{site.url}/api/v1/me/progress"
        return httpx.get(address, headers=headers, timeout=90, trust_env=False).status_code

    assert status() == 200
    owner.press("Revoke laptop")
    expect(owner.page.get_by_text("The token is revoked.")).to_be_visible()
    assert status() == 401
