import json

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from judge.request_limits import bodies
from judge.users.tokens import create_token
from sandbox.isolation.limits import MEBIBYTE
from submissions.models import Operation, Run
from tests.support import addition

IMPORT = "/admin/problems/problem/import/"
TWO_MEBIBYTES = b" " * (2 * MEBIBYTE)


def test_a_strangers_large_body_is_refused_unread(send, client):
    for path in ("/accounts/login/", "/lab/", "/nowhere", "/healthz", IMPORT):
        sent = send(client, path, TWO_MEBIBYTES)
        assert (sent.reply.status_code, sent.bytes_read) == (413, 0)
        assert "larger than 1 MiB" in sent.reply.text
        assert "<h1>That is too large</h1>" in sent.reply.text
        assert "Content-Security-Policy" in sent.reply.headers


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("/api/v1/runs", {"authorization": "Bearer made-up"}),
        ("/api/v1/problems", {"method": "GET"}),
        ("/lab/", {"sec_fetch_dest": "empty"}),
    ],
)
def test_the_api_and_scripts_are_told_in_json(send, client, path, options):
    sent = send(client, path, TWO_MEBIBYTES, **options)
    assert (sent.reply.status_code, sent.bytes_read) == (413, 0)
    assert "larger than 1 MiB" in sent.reply.json()["detail"]


def test_a_body_in_chunks_is_read_no_further_than_the_limit(send, client):
    sent = send(client, "/accounts/login/", TWO_MEBIBYTES, chunked=True)
    assert sent.reply.status_code == 413
    assert MEBIBYTE < sent.bytes_read < 1.1 * MEBIBYTE


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_of_exactly_the_limit_is_read(send, client, chunked):
    sent = send(client, "/api/v1/submissions", b" " * MEBIBYTE, chunked=chunked)
    assert (sent.reply.status_code, sent.bytes_read) == (401, MEBIBYTE)


def test_a_user_has_room_for_a_run_but_not_on_other_routes(send, client, learner, problem):
    work = {"problem": "add", "language": "python", "source": addition.RIGHT}
    body = json.dumps(work).encode() + TWO_MEBIBYTES
    token = {"authorization": f"Bearer {create_token(learner, 'test')}"}
    assert send(client, "/api/v1/runs", body, **token).reply.status_code == 202
    client.force_login(learner)
    assert send(client, "/api/v1/runs", body, chunked=True).reply.status_code == 202
    assert Run.objects.count() == 2

    assert "8 MiB" in send(client, "/api/v1/runs", body * 4).reply.json()["detail"]
    for path in ("/api/v1/submissions", "/problems/add/note/", IMPORT):
        assert send(client, path, body).bytes_read == 0


def test_the_largest_uploads_are_for_authors_on_their_routes(send, client, learner):
    def upload(path):
        package = SimpleUploadedFile("a.zip", bytes(17 * MEBIBYTE))
        body = encode_multipart(BOUNDARY, {"package": package, "last_change": 0})
        return send(client, path, body, chunked=True, content_type=MULTIPART_CONTENT).reply

    learner.is_staff = True
    learner.save()
    client.force_login(learner)
    assert "larger than 16 MiB" in upload(IMPORT).text
    learner.user_permissions.set(Permission.objects.filter(codename__endswith="_problem"))
    assert "larger than 16 MiB" in upload("/admin/learning/lesson/add/").text
    assert upload(IMPORT).status_code == 302
    assert Operation.objects.count() == 1


def test_an_admins_form_is_read_after_the_login_has_ended(send, admin_client, admin_user):
    admin_client.get(IMPORT)
    del admin_client.cookies["sessionid"]
    sent = send(admin_client, IMPORT, TWO_MEBIBYTES)
    assert sent.bytes_read == len(TWO_MEBIBYTES)
    assert admin_client.get(IMPORT).status_code == 302

    signed = admin_client.cookies["ladder_admin"].value
    admin_client.cookies["ladder_admin"] = str(admin_user.pk)
    assert send(admin_client, IMPORT, TWO_MEBIBYTES).bytes_read == 0
    admin_client.cookies["ladder_admin"] = signed
    admin_user.is_staff = False
    admin_user.save()
    assert send(admin_client, IMPORT, TWO_MEBIBYTES).bytes_read == 0


def test_a_sender_that_falls_silent_is_not_waited_for(send, client, monkeypatch):
    monkeypatch.setattr(bodies, "LONGEST_SILENCE_SECONDS", 0.01)
    assert send(client, "/lab/", b" " * MEBIBYTE, stalls=True).reply.status_code == 408


@pytest.mark.django_db
def test_too_many_fields_or_files_get_a_page_that_names_the_limit(client):
    fields = {f"f{number}": "" for number in range(2001)}
    files = {"file": [SimpleUploadedFile("a.csv", b"1") for _ in range(101)]}
    for reply, limit in (
        (client.post("/lab/", fields), "2,000 fields"),
        (client.get("/lab/", fields), "2,000 fields"),
        (client.post("/lab/", files), "100 files"),
    ):
        assert reply.status_code == 413
        assert limit in reply.text
