from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from django.core.management import call_command

from judge.users.models import User
from judge.users.tokens import find_owner
from tests.support.commands import assert_refused


@pytest.mark.slow
def test_commands_that_start_together_on_an_empty_folder_each_print_a_token(empty_site):
    with ThreadPoolExecutor() as threads:
        tokens = set(threads.map(empty_site.token, ["ada", "ada", "grace"]))
    assert len(tokens) == 3
    assert all(token.startswith("ladder_") and len(token.split()) == 1 for token in tokens)
    for name in ("ladder.sqlite3", "secret-key"):
        assert (empty_site.data_directory / name).stat().st_mode & 0o077 == 0


def test_a_bad_username_is_refused(empty_site):
    assert_refused(empty_site.command("token", "two words"), 2, "not a username")


@pytest.mark.django_db(transaction=True)
def test_staff_may_edit_problems_but_not_users(learner):
    call_command("token", "Ada", "--staff", stdout=(out := StringIO()))
    user = find_owner(out.getvalue().strip())
    assert user == learner
    assert user.is_staff
    assert user.has_perms(["problems.change_problem", "submissions.view_submission"])
    assert not user.has_perm("accounts.change_user")


@pytest.mark.django_db(transaction=True)
def test_a_token_for_metrics_reads_them_and_nothing_else_even_if_its_user_may(client, admin_user):
    for name in ("prometheus", admin_user.username):
        call_command("token", name, "--metrics", stdout=(out := StringIO()))
        headers = {"Authorization": f"Bearer {out.getvalue().strip()}"}
        assert "ladder_workers" in client.get("/metrics", headers=headers).text
        assert client.get("/admin/queue/", headers=headers).status_code == 302
        for route in ("submissions", "problems", "me/progress"):
            reply = client.get(f"/api/v1/{route}", headers=headers)
            assert (reply.status_code, "/metrics and nothing else" in reply.text) == (403, True)
    assert not User.objects.get(username="prometheus").is_staff
