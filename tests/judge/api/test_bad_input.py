from datetime import timedelta

import pytest
from django.db.models import F

from problems.models import Problem
from submissions.intake.availability import store_report
from submissions.intake.source import LARGEST_SOURCE_BYTES
from submissions.models import Job, Run, Submission
from tests.support.api_calls import assert_error, post


@pytest.mark.parametrize("route", ["submissions", "runs"])
@pytest.mark.parametrize(
    ("changes", "status", "cause"),
    [
        ({"problem": "nope"}, 404, "no problem 'nope'"),
        ({"problem": "a\0\ud800"}, 404, "no problem"),
        ({"language": "cobol"}, 400, "python, java, cpp, javascript"),
        ({"source": ""}, 400, "empty"),
        ({"source": "\ufeff \r\n\t"}, 400, "empty"),
        ({"source": "é" * (LARGEST_SOURCE_BYTES // 2 + 1)}, 413, "128 KiB"),
        ({"source": "x" * 3_000_000}, 413, "128 KiB"),
        ({"source": "a\nb\0"}, 400, "U+0000 on line 2"),
        ({"source": "\ud83d"}, 400, "U+D83D on line 1"),
        ({"source": 5}, 400, "`source`"),
        ({"language": None}, 400, "`language`"),
    ],
)
def test_bad_work_is_refused_with_its_cause(api, route, changes, status, cause):
    assert_error(post(api, route, **changes), status, cause)
    assert not any(model.objects.exists() for model in (Submission, Run, Job))


def test_a_source_of_exactly_the_limit_is_taken(api):
    assert post(api, source="#" * LARGEST_SOURCE_BYTES).status_code == 202


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        (b"problem=add", "not valid JSON"),
        (b"[]", "JSON object"),
        (b"null", "JSON object"),
        (b"", "JSON object"),
        (b'{"problem": "add", "language": "python"}', "`source` is missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_malformed_body_is_refused(api, body, cause):
    assert_error(api.post("/api/v1/submissions", body, "application/json"), 400, cause)


@pytest.mark.parametrize(
    ("inputs", "status", "cause"),
    [
        (["1\n2", "1"], 400, "Input 2 is not valid"),
        ([[1, "two"]], 400, "Input 1 is not valid"),
        ([[1, 2**31]], 400, "Input 1 is not valid"),
        ([[1, float("nan")]], 400, "Input 1 is not valid"),
        (["1\n2\0"], 400, "U+0000"),
        ([5], 400, "`inputs`"),
        ("1 2", 400, "`inputs`"),
        ([[1, 2]] * 11, 413, "at most 10"),
        (["1" * 1_100_000], 413, "1 MiB"),
    ],
)
def test_a_bad_own_input_is_refused(api, inputs, status, cause):
    assert_error(post(api, "runs", inputs=inputs), status, cause)


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("problems?limit=0", 400, "`limit`"),
        ("submissions?offset=-1", 400, "`offset`"),
        (f"submissions?offset={10**30}", 400, "`offset`"),
        ("submissions/1?wait=soon", 400, "`wait`"),
        ("submissions/1?wait=nan", 400, "`wait`"),
        (f"submissions/{10**30}", 404, "no submission"),
        ("submissions/first", 404, "no such route"),
        ("problems/nope", 404, "no problem"),
        ("runs", 405, "method"),
    ],
)
def test_a_bad_address_is_refused(api, path, status, cause):
    assert_error(api.get(f"/api/v1/{path}"), status, cause)


def test_a_hidden_problem_is_unknown(api):
    Problem.objects.update(is_hidden=True)
    assert_error(post(api), 404, "no problem")
    assert_error(api.get("/api/v1/problems/add"), 404, "no problem")
    assert api.get("/api/v1/problems").json() == {"items": [], "count": 0}


def test_a_language_that_is_off_is_refused_with_the_reason(api):
    java, python = {"ok": False, "detail": "no javac"}, {"ok": True, "detail": "Python 3"}
    store_report("a worker", {"java": java, "python": python})
    assert_error(post(api, language="java"), 400, "Java is switched off: no javac")
    assert list(api.get("/api/v1/problems/add").json()["starter_code"]) == ["python"]


def test_too_many_submissions_are_told_when_to_try_again(api, client_of, admin_user, settings):
    settings.SUBMIT_RATE = "2/minute"
    assert [post(api).status_code for _ in range(2)] == [202, 202]
    Submission.objects.update(created_at=F("created_at") - timedelta(seconds=20))
    reply = post(api)
    assert_error(reply, 429, "2 per 1 minute")
    assert 20 < int(reply["Retry-After"]) <= 40

    assert post(api, "runs").status_code == 202
    assert post(client_of(admin_user)).status_code == 202
    waited = timedelta(seconds=int(reply["Retry-After"]))
    Submission.objects.update(created_at=F("created_at") - waited)
    assert post(api).status_code == 202


def test_the_rate_limit_can_be_off(api, settings):
    settings.SUBMIT_RATE = "off"
    assert {post(api).status_code for _ in range(31)} == {202}
