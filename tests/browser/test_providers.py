"""Logging in through other sites. OpenID Connect is followed to its end, on loopback."""

import json
import secrets
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.steps import NEW_PASSWORD, choose_new_password
from tests.support.accessibility import AXE, FIND_VIOLATIONS
from tests.support.forms import post_form
from tests.support.real_site import PYTHON_ONLY, Site
from tests.support.servers.openid_provider import OpenIdProvider
from tests.support.visitor import PHONE, Visitor

pytestmark = pytest.mark.slow

BUTTON = "Continue with Rung College"
OTHERS = {
    f"LADDER_{name}_CLIENT_{part}": f"{name}-{part}".lower()
    for name in ("GITHUB", "GOOGLE")
    for part in ("ID", "SECRET")
}


@pytest.fixture(scope="module")
def running_provider():
    with OpenIdProvider() as running:
        yield running


@pytest.fixture
def provider(running_provider):
    name = f"pupil-{secrets.token_hex(4)}"
    running_provider.person = {
        "sub": name,
        "preferred_username": name,
        "email": f"{name}@example.com",
        "email_verified": True,
    }
    running_provider.token_faults, running_provider.is_down = {}, False
    return running_provider


@pytest.fixture(scope="module")
def college(tmp_path_factory, running_provider):
    settings = PYTHON_ONLY | OTHERS | running_provider.settings
    with Site(tmp_path_factory.mktemp("college"), LADDER_CATALOGUE="none", **settings) as site:
        site.serve("web")
        yield site


@pytest.fixture
def pupil(browser, college, provider):
    visitor = Visitor(browser, college.url, **PHONE)
    visitor.other_sites.append(provider.url)
    visitor.context.add_init_script(path=AXE)
    yield visitor
    visitor.context.close()
    assert visitor.faults == []


def go_through_provider(visitor, start="/accounts/login/", answer="Allow"):
    visitor.page.goto(start)
    visitor.press(BUTTON)
    visitor.press(answer)


def sign_up(visitor, provider, **options):
    go_through_provider(visitor, **options)
    expect_page(visitor, "Choose a username")
    visitor.press("Sign up")
    visitor.expect_logged_in(name := provider.person["preferred_username"])
    return name


def connect(visitor):
    visitor.page.goto("/accounts/email/")
    visitor.follow("Connections")
    visitor.press("Connect Rung College")
    visitor.press("Allow")


def expect_page(visitor, heading):
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(heading)
    visitor.page.wait_for_load_state()
    assert visitor.page.evaluate(FIND_VIOLATIONS) == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360


def expect_text(visitor, text):
    expect(visitor.page.get_by_text(text)).to_be_visible()


def export(visitor):
    visitor.page.goto("/accounts/data/")
    with visitor.page.expect_download() as download:
        visitor.follow("Export my data")
    return json.loads(download.value.path().read_text())


def test_someone_signs_up_returns_exports_and_leaves_with_no_password(pupil, provider):
    name = sign_up(pupil, provider, start="/accounts/login/?next=/progress/")
    assert pupil.page.url.endswith("/progress/")
    pupil.log_out()
    go_through_provider(pupil)
    pupil.expect_logged_in(name)

    pupil.page.goto("/accounts/providers/")
    pupil.press("Disconnect Rung College")
    expect_text(pupil, "This is your only way to log in.")
    expect_page(pupil, "Connections")
    pupil.follow("Password")
    expect_page(pupil, "Set a password")

    address = {"email": f"{name}@example.com", "verified": True, "primary": True}
    assert export(pupil)["email_addresses"] == [address]
    pupil.fill("Type your username to confirm", name)
    pupil.press("Delete my account")
    expect_page(pupil, "Your account is deleted")
    go_through_provider(pupil)
    expect_page(pupil, "Choose a username")


def test_a_matching_email_address_opens_no_account_until_its_owner_connects_it(pupil, provider):
    owner = pupil.sign_up()
    pupil.log_out()
    provider.person["email"] = f"{owner}@example.com"
    go_through_provider(pupil)
    pupil.press("Sign up")
    expect_text(pupil, "An account has this address already.")
    expect_page(pupil, "Choose a username")

    pupil.follow("Log in and connect it")
    expect_page(pupil, "Log in")
    pupil.log_in(owner)
    connect(pupil)
    expect_text(pupil, "You can now log in with Rung College.")
    pupil.log_out()
    go_through_provider(pupil)
    pupil.expect_logged_in(owner)


def test_signing_up_in_two_browsers_makes_one_account(pupil, provider):
    go_through_provider(pupil)
    expect_page(pupil, "Choose a username")
    unfinished = pupil.context.cookies()
    pupil.context.clear_cookies()
    sign_up(pupil, provider)
    pupil.context.add_cookies(unfinished)
    pupil.page.goto("/accounts/providers/signup/")
    pupil.fill("Username", "another-name")
    pupil.fill("Email (optional)", "")
    pupil.press("Sign up")
    expect_text(pupil, "You have an account already.")


def test_an_address_that_the_provider_has_not_verified_is_not_kept(pupil, provider):
    provider.person["email_verified"] = False
    sign_up(pupil, provider)
    data = export(pupil)
    assert (data["email_addresses"], data["account"][0]["email"]) == ([], "")


def test_resetting_the_password_shuts_out_whoever_made_the_account(pupil, provider, college):
    name = sign_up(pupil, provider)
    pupil.log_out()
    pupil.page.goto(college.command("reset_link", name, "--url", college.url).stdout.strip())
    choose_new_password(pupil, "Set password")
    expect_text(pupil, "Logging in through other sites is now off.")
    pupil.log_out()
    go_through_provider(pupil)
    expect_page(pupil, "Choose a username")
    pupil.log_in(name, NEW_PASSWORD)


def test_a_refusal_a_bad_token_and_a_provider_that_is_down_are_explained(pupil, provider, college):
    pupil.expected_errors.append("401")
    go_through_provider(pupil, answer="Deny")
    expect_page(pupil, "Cancelled")
    for provider.token_faults in ({"aud": "another site"}, {"iss": "elsewhere"}, {"exp": 1}):
        go_through_provider(pupil)
        expect_page(pupil, "That did not work")
    pupil.page.goto("/accounts/oidc/login/callback/?code=any&state=made-up")
    expect_page(pupil, "That did not work")
    provider.is_down = True
    pupil.follow("Try again")
    pupil.press(BUTTON)
    expect_page(pupil, "That did not work")
    assert "Logging in with Rung College failed: HTTPError('503" in college.log()


@pytest.mark.parametrize(
    ("name", "address", "scope"),
    [
        ("github", "https://github.com/login/oauth/authorize", {"user:email"}),
        ("google", "https://accounts.google.com/o/oauth2/v2/auth", {"profile", "email"}),
    ],
)
def test_github_and_google_are_asked_for_a_code(pupil, college, name, address, scope):
    policy = pupil.page.goto("/accounts/signup/").headers["content-security-policy"]
    assert "form-action 'self' " in policy
    assert "https:" in policy.replace(";", " ").split()
    form = pupil.page.locator("form", has_text=f"Continue with {name}")
    location = post_form(college.url + form.get_attribute("action"), {}).headers["Location"]
    query = dict(parse_qsl(urlsplit(location).query))
    assert location.startswith(f"{address}?")
    assert query["client_id"] == f"{name}-id"
    assert query["redirect_uri"] == f"{college.url}/accounts/{name}/login/callback/"
    assert set(query["scope"].split()) == scope
    assert {"state", "code_challenge"} <= set(query)
    assert f"{name}-secret" not in location


def test_signing_up_is_narrowed_and_closed_and_another_issuer_gets_no_account(
    pupil, provider, college
):
    """Last, as it restarts the site."""

    def restart(**settings):
        college.stop()
        college.serve("web", "--prepared", **settings)

    restart(LADDER_SIGNUP="oidc")
    name = sign_up(pupil, provider, start="/accounts/signup/")
    pupil.log_out()

    with OpenIdProvider() as other:
        other.person = provider.person
        pupil.other_sites.append(other.url)
        restart(LADDER_SIGNUP="closed", **other.settings)
        go_through_provider(pupil)
        expect_page(pupil, "Sign-up is closed")

    restart(LADDER_SIGNUP="closed")
    go_through_provider(pupil)
    pupil.expect_logged_in(name)
