import asyncio
import time

import pytest
from asgiref.sync import async_to_sync
from django.test import Client

from judge.request_limits import refusals
from judge.request_limits.refusals import MOST_A_MINUTE, SMALL_BYTES
from judge.request_limits.turns import AT_ONCE, LARGE_BYTES
from sandbox.isolation.limits import MEBIBYTE
from tests.judge.request_limits.conftest import exchange
from tests.support.api_calls import assert_error, post


@pytest.fixture
def refused(client, learner, problem):
    client.force_login(learner)
    assert {post(client, "runs", source="").status_code for _ in range(MOST_A_MINUTE)} == {400}
    return client


def test_past_the_limit_a_users_body_is_not_read(refused, send):
    sent = send(refused, "/api/v1/runs", b"{}")
    assert (sent.reply.status_code, sent.bytes_read) == (429, 0)
    assert "30 of your requests" in sent.reply.json()["detail"]
    assert 0 < int(sent.reply.headers["Retry-After"]) <= 60


def test_it_stops_no_other_route_or_user_and_ends_after_a_minute(refused, admin_user, monkeypatch):
    assert_error(post(refused, "runs"), 429, "refused")
    assert post(refused, "submissions").status_code == 202
    classmate = Client()
    classmate.force_login(admin_user)
    assert post(classmate, "runs").status_code == 202

    now = time.monotonic
    monkeypatch.setattr(refusals.time, "monotonic", lambda: now() + 60)
    assert post(refused, "runs").status_code == 202


def test_made_up_tokens_count_as_one_stranger_who_stops_no_small_request(send, client):
    def status(size, number):
        token = f"Bearer made-up-{number}"
        return send(client, "/api/v1/runs", bytes(size), authorization=token).reply.status_code

    assert {status(MEBIBYTE + 1, number) for number in range(MOST_A_MINUTE)} == {413}
    assert status(100_000, "more") == 429
    assert status(100, "small") == 401


def test_requests_that_are_taken_are_not_counted(client, learner, problem):
    client.force_login(learner)
    for _ in range(MOST_A_MINUTE + 1):
        reply = client.patch("/api/v1/me/progress/add", {"bookmarked": True}, "application/json")
        assert reply.status_code == 200


def test_with_the_rate_off_there_is_no_limit(client, learner, problem, settings):
    settings.SUBMIT_RATE = "off"
    client.force_login(learner)
    assert {post(client, source="").status_code for _ in range(MOST_A_MINUTE + 1)} == {400}


def test_large_requests_that_come_together_count_each_other(send, client, learner):
    client.force_login(learner)

    @async_to_sync
    async def flood():
        body = bytes(LARGE_BYTES + 1)
        return await asyncio.gather(*(exchange(client, "/api/v1/runs", body) for _ in range(40)))

    read = sum(each.bytes_read > 0 for each in flood())
    assert MOST_A_MINUTE <= read < MOST_A_MINUTE + AT_ONCE


def test_large_repeats_under_one_key_are_counted(client, learner, problem):
    client.force_login(learner)
    replies = [
        post(client, "runs", {"Idempotency-Key": "once"}, source="#" * SMALL_BYTES)
        for _ in range(MOST_A_MINUTE + 2)
    ]
    assert [each.get("Idempotent-Replayed") for each in replies[:2]] == [None, "true"]
    assert [each.status_code for each in replies[-2:]] == [202, 429]
