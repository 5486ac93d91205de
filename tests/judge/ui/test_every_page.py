"""What holds for all pages, the error pages among them."""

import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from judge.workspace import problem_list
from tests.support.open_page import INLINE_CODE

PAGES = [
    "/",
    "/plan/",
    "/problems/",
    "/problems/add/",
    "/problems/add/lists/",
    "/my-lists/",
    "/submissions/",
    "/progress/",
    "/reviews/",
    "/accounts/time-zone/",
    "/accounts/data/",
    "/accounts/tokens/",
    "/accounts/email/",
    "/accounts/logout/",
    "/accounts/password/change/",
    "/accounts/password/reset/",
    "/accounts/password/reset/done/",
    "/accounts/password/reset/key/1-stale/",
    "/accounts/signup/",
    "/accounts/inactive/",
    "/no-such-page/",
]


@pytest.mark.parametrize("address", PAGES)
def test_a_page_has_the_sites_frame_and_no_inline_code(member, judged, address):
    judged()
    for client in (member, Client()):
        page = client.get(address, follow=True).text
        assert page.partition("<body")[2].count("<h1") == 1
        assert 'class="site-header"' in page
        assert not INLINE_CODE.search(page)


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [(PermissionDenied, 403, "You may not open this"), (RuntimeError, 500, "Something broke")],
)
def test_a_failure_gets_a_styled_page(db, monkeypatch, error, status, words):
    def fail(_):
        raise error

    monkeypatch.setattr(problem_list, "marks_of", fail)
    response = Client(raise_request_exception=False).get("/problems/")
    assert (response.status_code, words in response.text) == (status, True)
    assert "script-src 'self';" in f"{response['Content-Security-Policy']};"


def test_a_stale_form_and_an_unknown_host_are_explained(db):
    assert "That form has expired" in Client(enforce_csrf_checks=True).post("/accounts/login/").text
    assert "LADDER_ALLOWED_HOSTS" in Client().get("/", headers={"host": "elsewhere"}).text


def test_logging_in_returns_to_the_problem(client, problem):
    assert 'href="/accounts/login/?next=%2Fproblems%2Fadd%2F"' in client.get("/problems/add/").text


def test_the_address_that_browsers_guess_for_an_icon_leads_to_the_sites_own(client):
    reply = client.get("/favicon.ico", follow=True)
    assert (reply.status_code, reply["Content-Type"]) == (200, "image/svg+xml")
