import pytest
from django.test import Client

from judge.users.models import ApiToken
from judge.users.tokens import create_token, find_owner, revoke_token
from tests.support.api_calls import assert_error, post


@pytest.fixture
def other(django_user_model):
    return django_user_model.objects.create_user("grace")


@pytest.mark.parametrize("route", ["submissions", "runs"])
@pytest.mark.parametrize("ending", ["", "?wait=60", "/events"])
def test_anothers_work_is_not_found(api, client_of, other, client, route, ending):
    path = f"/api/v1/{route}/{post(api, route).json()['id']}{ending}"
    assert_error(client_of(other).get(path), 404, "You have no")
    assert_error(client.get(path), 401, "Log in")


def test_staff_can_read_anothers_submission(api, client_of, admin_user):
    path = f"/api/v1/submissions/{post(api).json()['id']}"
    assert client_of(admin_user).get(path).json()["status"] == "queued"


def test_the_list_holds_ones_own_newest_first(api, client_of, other):
    ids = [post(api).json()["id"] for _ in range(3)]
    post(client_of(other))
    page = api.get("/api/v1/submissions?problem=add&limit=2&offset=1").json()
    assert ([item["id"] for item in page["items"]], page["count"]) == ([ids[1], ids[0]], 3)
    assert api.get("/api/v1/submissions?problem=other").json()["count"] == 0


def test_a_stranger_may_read_problems_and_nothing_more(client, problem):
    assert client.get("/api/v1/problems").json()["items"][0]["solved"] is False
    assert client.get("/api/v1/problems/add").json()["samples"][0]["answer"] == "3\n"
    assert "/api/v1/runs" in client.get("/api/v1/openapi.json").json()["paths"]
    assert_error(client.get("/api/v1/me/progress"), 401, "Log in")
    assert_error(post(Client(enforce_csrf_checks=True)), 401, "Log in")


def test_a_login_needs_the_csrf_token(learner, problem):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(learner)
    browser.cookies["csrftoken"] = token = "a" * 32
    assert_error(post(browser), 403, "CSRF")
    assert post(browser, headers={"X-CSRFToken": token}).status_code == 202


def test_a_token_is_stored_only_as_a_hash(learner):
    token = create_token(learner, "laptop")
    assert token[12:] not in str(ApiToken.objects.values().get())
    assert find_owner(token) == learner
    assert find_owner(ApiToken.objects.get().digest) is None


def test_only_its_owner_revokes_a_token(api, learner, other):
    token_id = learner.api_tokens.get().id
    assert not revoke_token(other, token_id)
    assert api.get("/api/v1/me/progress").status_code == 200
    assert revoke_token(learner, token_id)
    assert_error(api.get("/api/v1/me/progress"), 401, "revoked")


def test_a_switched_off_account_loses_its_tokens(api, learner):
    learner.is_active = False
    learner.save()
    assert api.get("/api/v1/me/progress").status_code == 401
