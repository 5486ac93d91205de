"""A request that is repeated with its Idempotency-Key stores nothing more."""

import pytest

from problems.models import Problem
from submissions.models import Job
from tests.support import addition
from tests.support.api_calls import assert_error, post

KEY = {"Idempotency-Key": "8e03978e-40d5-43e8-bc93-6894a57f9324"}

pytestmark = pytest.mark.parametrize("route", ["submissions", "runs"])


def test_a_repeat_gets_the_same_answer(api, route):
    first, second = (post(api, route, KEY, inputs=["a = 1, b = 2"]) for _ in range(2))
    assert (second.status_code, second.json()) == (202, first.json())
    assert Job.objects.count() == 1


def test_other_keys_other_users_and_no_key_make_new_work(api, route, client_of, admin_user):
    post(client_of(admin_user), route, KEY)
    for headers in (KEY, {"Idempotency-Key": "x" * 255}, None, None):
        assert post(api, route, headers).status_code == 202
    assert Job.objects.count() == 5


def test_the_same_key_with_another_body_is_refused(api, route):
    number = post(api, route, KEY).json()["id"]
    changes = [{"source": addition.WRONG}, {"language": "java"}, {"problem": "other"}]
    for change in changes + [{"inputs": [[1, 2]]}] * (route == "runs"):
        assert_error(post(api, route, KEY, **change), 422, f"{route[:-1]} {number}, which had")
    assert Job.objects.count() == 1


def test_a_repeat_is_answered_even_if_new_work_would_be_refused(api, route, settings):
    settings.SUBMIT_RATE = "1/hour"
    first = post(api, route, KEY).json()
    assert post(api, route).status_code == 429
    assert post(api, route, KEY).json() == first
    Problem.objects.update(is_hidden=True)
    assert post(api, route, KEY).json() == first


def test_a_refused_request_does_not_use_its_key_up(api, route):
    assert_error(post(api, route, KEY, source=" "), 400, "empty")
    assert post(api, route, KEY).status_code == 202


@pytest.mark.parametrize("key", ["", "x" * 256, "two words", "caf\xe9", "a\0"])
def test_a_malformed_key_is_refused(api, route, key):
    assert_error(post(api, route, {"Idempotency-Key": key}), 400, "1 to 255 ASCII")
    assert not Job.objects.exists()
