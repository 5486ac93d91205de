from tests import addition


def post(client, route="submissions", headers=None, **changes):
    body = {"problem": "add", "language": "python", "source": addition.RIGHT} | changes
    return client.post(f"/api/v1/{route}", body, content_type="application/json", headers=headers)


def assert_error(reply, status, cause):
    assert reply.status_code == status, reply.content
    assert list(reply.json()) == ["detail"]
    assert cause in reply.json()["detail"]
