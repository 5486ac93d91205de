"""The policy stops injected code, and the site's own pages live within it.

Every browser test fails on a violation. These add the corners that no other visits.
"""

import pytest
from playwright.sync_api import expect

from tests.support.real_site import wait_until
from tests.support.visitor import PASSWORD, RIGHT

pytestmark = pytest.mark.slow

INJECT = """(markup) => document.body.append(
    document.createRange().createContextualFragment(markup))"""
MARKUP = """<script>document.title = "ran"</script>
    <img src="/static/favicon.svg" onload="document.title = 'ran'">
    <style>h1 { display: none }</style><p id="injected" style="display: none">Text</p>"""


def test_injected_code_does_nothing_and_would_fail_a_test(guest):
    guest.page.goto("/")
    guest.page.evaluate(INJECT, MARKUP)

    def blocked():
        guest.page.title()  # Events arrive only during a call.
        return {fault.split()[5] for fault in guest.policy_faults}

    kinds = {"script-src-elem", "script-src-attr", "style-src-elem", "style-src-attr"}
    wait_until(lambda: blocked() == kinds)
    assert guest.page.title() != "ran"
    expect(guest.page.locator("h1")).to_be_visible()
    expect(guest.page.locator("#injected")).to_be_visible()
    guest.context.close()
    guest.faults.clear()
    guest.policy_faults.clear()


def test_the_editor_is_styled_through_typing_searching_and_completing(member):
    page, keyboard = member.page, member.page.keyboard
    member.write(RIGHT)
    expect(page.locator(".cm-scroller")).to_have_css("display", "flex")
    expect(member.editor).to_have_attribute("data-language", "python")
    # Typing over a selection has the browser itself join coloured lines.
    keyboard.press("Control+Home")
    for key in ["ArrowRight"] * 3 + ["Shift+ArrowDown"] * 5 + ["Shift+ArrowRight"] * 7:
        keyboard.press(key)
    keyboard.type("x\nwhi")
    expect(page.locator(".cm-tooltip-autocomplete")).to_be_visible()
    keyboard.press("Control+a")
    keyboard.type("pass")
    expect(member.editor).to_have_text("pass")
    keyboard.press("Control+a")
    keyboard.type("(")
    expect(member.editor).to_have_text("(pass)")
    keyboard.press("Control+f")
    expect(page.locator(".cm-search")).to_be_visible()


def test_djangos_own_admin_screens_keep_to_it(guest, site):
    made = site.command(
        *("createsuperuser", "--no-input", "--username", "warden", "--email", "w@example.com"),
        DJANGO_SUPERUSER_PASSWORD=PASSWORD,
    )
    assert made.returncode == 0, made.stderr
    guest.log_in("warden")
    page = guest.page
    page.goto("/admin/")
    screens = page.locator("#content-main a").evaluate_all("(all) => all.map((a) => a.href)")
    assert len(screens) > 5
    for address in [*screens, "/admin/password_change/", "/admin/accounts/user/?q=warden"]:
        assert page.goto(address).ok
    guest.follow("warden")
    page.get_by_role("link", name="Choose a Date").first.click()
    expect(page.locator(".calendarbox").first).to_be_visible()
    guest.follow("History")
    expect(page.get_by_role("heading", name="Change history")).to_be_visible()
