"""A page that was made for one user writes nothing for another."""

import re

import pytest
from django.test import Client

from submissions.models import Note, Progress, Submission

WRITES = [
    ("put", "/api/v1/me/notes/add", {"text": "private", "version": 0}),
    ("patch", "/api/v1/me/progress/add", {"bookmarked": True}),
    ("post", "/api/v1/submissions", {"problem": "add", "language": "python", "source": "pass"}),
]


def send(client, method, address, body, owner):
    headers = {"X-Page-Owner": owner}
    return getattr(client, method)(address, body, "application/json", headers=headers)


@pytest.mark.parametrize("write", WRITES, ids=["note", "bookmark", "submission"])
def test_scripts_of_anothers_page_and_of_a_guests_are_refused(
    client, problem, learner, admin_user, write
):
    client.force_login(admin_user)
    for owner, cause in [(learner.storage_key, "another user's"), ("guest", "logged in since")]:
        reply = send(client, *write, owner)
        assert (reply.status_code, cause in reply.json()["detail"]) == (409, True)
    assert [model.objects.count() for model in (Note, Progress, Submission)] == [0, 0, 0]


def test_its_owner_is_served_and_is_asked_to_log_in_once_the_login_has_ended(
    client, problem, learner
):
    assert send(client, *WRITES[0], learner.storage_key).status_code == 401
    client.force_login(learner)
    assert send(client, *WRITES[0], learner.storage_key).status_code == 200


def token_in(page):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]


def log_in(browser, user):
    user.set_password("right")
    user.save()
    browser.cookies.pop("sessionid", None)
    token = token_in(browser.get("/accounts/login/"))
    fields = {"login": user.username, "password": "right", "csrfmiddlewaretoken": token}
    assert browser.post("/accounts/login/", fields).status_code == 302


@pytest.mark.parametrize(
    ("address", "fields"),
    [
        ("/problems/add/note/", {"text": "<b>private", "version": 0}),
        ("/problems/add/", {"source": "<b>private", "language": "python", "action": "submit"}),
    ],
    ids=["note", "code"],
)
def test_a_form_of_anothers_page_is_refused_and_what_was_typed_is_given_back(
    problem, learner, admin_user, address, fields
):
    browser = Client(enforce_csrf_checks=True)
    log_in(browser, learner)
    token = token_in(browser.get("/problems/add/"))
    log_in(browser, admin_user)
    reply = browser.post(address, {**fields, "csrfmiddlewaretoken": token})
    assert (reply.status_code, "&lt;b&gt;private" in reply.text) == (403, True)
    assert (Note.objects.count(), Submission.objects.count()) == (0, 0)
