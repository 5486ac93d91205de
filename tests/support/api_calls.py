"""Calls of the API, and what they must answer."""

from concurrent.futures import ThreadPoolExecutor

from tests.support import addition


def post(client, route="submissions", headers=None, **changes):
    body = {"problem": "add", "language": "python", "source": addition.RIGHT} | changes
    return client.post(f"/api/v1/{route}", body, content_type="application/json", headers=headers)


def assert_error(reply, status, cause):
    assert reply.status_code == status, reply.content
    assert list(reply.json()) == ["detail"]
    assert cause in reply.json()["detail"]


def assert_repeats_make_one(api):
    """`api` is of a new user of a real site."""
    body = {"problem": "add", "language": "python", "source": addition.RIGHT}

    def send(_):
        return api.post("submissions", json=body, headers={"Idempotency-Key": "once"})

    with ThreadPoolExecutor(16) as threads:
        replies = list(threads.map(send, range(16)))
    (only,) = api.get("submissions").json()["items"]
    assert {(reply.status_code, reply.json()["id"]) for reply in replies} == {(202, only["id"])}
    assert api.result(f"submissions/{only['id']}")["verdict"] == "accepted"
