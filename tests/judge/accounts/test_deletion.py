"""Deleting an account."""

import pytest
from django.test import Client

from judge.accounts.deletion import delete_account
from judge.accounts.export import TABLES
from judge.users.models import User
from submissions.intake.submitting import submit
from submissions.models import Job, Judging, Progress
from submissions.progress.verdicts import recompute_progress
from submissions.queue import leases
from submissions.worker.kinds import open_work
from tests.support import addition

ADDRESS = "/accounts/data/"


def row_counts():
    return {name: table.model.objects.count() for name, table in TABLES.items()}


def test_all_of_theirs_goes_and_nothing_of_anothers(client, learner, admin_user, fill):
    fill(admin_user)
    before = row_counts()
    fill(learner)
    elsewhere = Client()
    for each in (client, elsewhere):
        each.force_login(learner)
    assert "Your account is deleted" in client.post(ADDRESS, {"username": "Ada"}).text
    assert row_counts() == before | {"account": 1}
    assert elsewhere.get("/progress/").status_code == 302


@pytest.mark.parametrize(
    ("username", "password", "words"),
    [
        ("ada", "wrong", "That is not your password"),
        ("eve", "right", "That is not your username"),
        ("ada", "right", "Your account is deleted"),
    ],
)
def test_it_takes_the_name_and_the_password(client, learner, username, password, words):
    learner.set_password("right")
    learner.save()
    client.force_login(learner)
    assert words in client.post(ADDRESS, {"username": username, "password": password}).text
    assert User.objects.exists() == ("not" in words)


def test_the_last_superuser_stays(admin_client):
    answer = {"username": "admin", "password": "password"}
    assert "only superuser" in admin_client.post(ADDRESS, answer).text
    User.objects.create_superuser("heir")
    assert "Your account is deleted" in admin_client.post(ADDRESS, answer).text


def test_jobs_that_are_queued_or_running_end_without_a_trace(learner, admin_user, problem):
    for user in (learner, learner, admin_user):
        submit(user.id, "add", "python", addition.RIGHT)
    running = open_work(leases.claim("a worker", ["python"]))
    delete_account(learner)
    running.perform(lambda done: None)
    assert not any([running.renew(1), running.finish(), running.retry_or_abandon()])
    recompute_progress(learner.id, problem.id)
    assert not Progress.objects.exists()
    assert Job.objects.get().user == Judging.objects.get().submission.user == admin_user
