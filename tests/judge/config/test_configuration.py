"""The settings for HTTPS and for accounts: what they give, and how a wrong one is told."""

import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.real_site import Site

OIDC = {"LADDER_OIDC_CLIENT_ID": "id", "LADDER_OIDC_CLIENT_SECRET": "secret"}


@pytest.fixture
def read(monkeypatch):
    def read_settings(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        paths = [f"judge/config/{name}.py" for name in ("address", "accounts", "mail")]
        return {name: value for path in paths for name, value in runpy.run_path(path).items()}

    return read_settings


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    done = Site(tmp_path).command("check", "--deploy", LADDER_URL="https://judge.example.org")
    assert (done.stdout + done.stderr).strip() == "System check identified no issues (0 silenced)."


@pytest.mark.parametrize("url", ["", "http://judge.example.org"])
def test_without_https_nothing_asks_for_it_and_no_proxy_is_believed(read, url):
    settings = read(LADDER_URL=url)
    names = "SECURE_SSL_REDIRECT SESSION_COOKIE_SECURE CSRF_COOKIE_SECURE SECURE_HSTS_SECONDS"
    assert not any(settings[name] for name in (*names.split(), "PROXY_COUNT"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Judge.Example.org:443/ ", "https://judge.example.org"),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("http://[2001:db8::1]:8000", "http://[2001:db8::1]:8000"),
    ],
)
def test_the_sites_address_is_read_as_a_browser_would_send_it(read, typed, meant):
    assert read(LADDER_URL=typed)["SITE_URL"] == meant


@pytest.mark.parametrize(
    "typed", ["https://id.example/a/", "https://id.example/a/.well-known/openid-configuration"]
)
def test_an_issuer_is_the_same_however_it_is_written(read, typed):
    app = read(LADDER_OIDC_ISSUER=typed, **OIDC)["SOCIALACCOUNT_PROVIDERS"]["openid_connect"]["APP"]
    assert app["settings"]["server_url"] == "https://id.example/a"


@pytest.mark.parametrize(
    ("environment", "words"),
    [
        ({"LADDER_URL": "judge.example.org"}, "LADDER_URL must be an address like"),
        ({"LADDER_URL": "https://example.org:port"}, "LADDER_URL must be an address like"),
        ({"LADDER_URL": "https://example.org/judge"}, "LADDER_URL may have no path"),
        ({"FORWARDED_ALLOW_IPS": "proxy"}, "FORWARDED_ALLOW_IPS cannot be read"),
        ({"LADDER_PROXY_COUNT": "-1"}, "LADDER_PROXY_COUNT is '-1'"),
        ({"LADDER_LOGIN_LIMIT": "0"}, "1 or more"),
        ({"LADDER_SIGNUP": "no"}, "open, oidc or closed"),
        ({"LADDER_SIGNUP": "oidc"}, "LADDER_OIDC_ISSUER must be set"),
        ({"LADDER_GITHUB_CLIENT_ID": "id"}, "LADDER_GITHUB_CLIENT_SECRET must be too"),
        ({"EMAIL_URL": "consolemail://"}, "EMAIL_URL must be like"),
        ({"EMAIL_URL": "mail.example.org"}, "EMAIL_URL must be like"),
        ({"EMAIL_URL": "smtp+tls://user:pass/word@host"}, "percent-encoded"),
        (OIDC, "LADDER_OIDC_ISSUER must be too"),
        (OIDC | {"LADDER_OIDC_ISSUER": "http://id.example"}, "must start with https://"),
    ],
)
def test_a_wrong_setting_is_named(read, environment, words):
    with pytest.raises(ImproperlyConfigured, match=words):
        read(**environment)
