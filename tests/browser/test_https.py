"""The site behind a TLS proxy, with LADDER_URL as its only setting for that."""

import httpx
import pytest

from tests.support.forms import post_form
from tests.support.real_site import PYTHON_ONLY, Site
from tests.support.servers.mail_server import MailServer
from tests.support.servers.tls_proxy import TlsProxy
from tests.support.visitor import RIGHT, Visitor

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def mail():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def behind(tmp_path_factory, mail):
    with Site(tmp_path_factory.mktemp("https"), **PYTHON_ONLY) as site, TlsProxy(site) as proxy:
        site.serve(
            "up", "--workers", 1, LADDER_URL=proxy.url, LADDER_SIGNUP_LIMIT="1", EMAIL_URL=mail.url
        )
        yield site, proxy


def post_through(proxy, path, fields, origin=None, headers=(), **options):
    headers = {"Origin": origin or proxy.url, **dict(headers)}
    return post_form(
        f"https://127.0.0.1:{proxy.server_port}{path}", fields, headers=headers, **options
    )


def test_a_learner_signs_up_and_is_judged_with_cookies_for_https_alone(browser, behind, mail):
    _, proxy = behind
    visitor = Visitor(browser, proxy.url, ignore_https_errors=True)
    name = visitor.sign_up()
    visitor.open_problem()
    visitor.write(RIGHT)
    visitor.press("Submit")
    visitor.expect_heading("Accepted")
    secure = {cookie["name"] for cookie in visitor.context.cookies() if cookie["secure"]}
    assert {"sessionid", "csrftoken"} <= secure
    assert "max-age=15552000" in visitor.page.goto("/").headers["strict-transport-security"]
    visitor.context.close()
    assert visitor.faults == []

    (link,) = mail.links_to(f"{name}@example.com")
    assert link.startswith(f"{proxy.url}/accounts/confirm-email/")


def test_a_form_from_another_origin_is_refused(behind):
    _, proxy = behind
    for origin, status in ((proxy.url, 200), ("https://other.localhost", 403)):
        assert post_through(proxy, "/accounts/login/", {}, origin).status_code == status


def test_plain_http_is_sent_to_https_except_for_what_watches_the_site(behind):
    site, proxy = behind
    with httpx.Client(base_url=site.url, headers={"Host": "web:8000"}, trust_env=False) as inside:
        assert inside.get("/problems/?q=a").headers["Location"] == f"{proxy.url}/problems/?q=a"
        assert inside.get("/healthz").status_code == 200
        assert inside.get("/metrics").status_code == 401
        scraper = {"Authorization": f"Bearer {site.token('scraper', staff=True)}"}
        assert inside.get("/metrics", headers=scraper).status_code == 200


def test_each_visitor_has_their_own_limit_whatever_address_they_claim(behind):
    def sign_up(name, source, claim):
        fields = {"username": name, "password1": "seven rungs up", "password2": "seven rungs up"}
        options = {"headers": {"X-Forwarded-For": claim}, "source": source}
        return post_through(behind[1], "/accounts/signup/", fields, **options).status_code

    assert sign_up("first", "127.0.0.2", claim="192.0.2.1") == 302
    assert sign_up("second", "127.0.0.2", claim="192.0.2.2") == 429
    assert sign_up("third", "127.0.0.3", claim="127.0.0.2") == 302
