"""A clock that is set back a day shuts nobody out, and every limit goes on working."""

import time
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from judge.users.models import User
from submissions.intake.availability import language_availability, store_report
from submissions.intake.refusals import TooFrequentError
from submissions.intake.submitting import start_run, submit
from submissions.models import Job, Worker
from submissions.queue import leases
from submissions.worker import sweeper

DAY = timedelta(days=1)
PASSWORD = "seven rungs up"


@pytest.fixture
def step_back(monkeypatch):
    def step(now=timezone.now, seconds=time.time):
        monkeypatch.setattr(timezone, "now", lambda: now() - DAY)
        monkeypatch.setattr(time, "time", lambda: seconds() - DAY.total_seconds())

    return step


@pytest.mark.parametrize("hand_in", [submit, start_run])
def test_the_limit_on_work(learner, problem, settings, step_back, hand_in):
    settings.SUBMIT_RATE = "1/minute"
    hand_in(learner.id, "add", "python", "pass")
    step_back()
    hand_in(learner.id, "add", "python", "pass")
    with pytest.raises(TooFrequentError) as refusal:
        hand_in(learner.id, "add", "python", "pass")
    assert refusal.value.retry_after_seconds <= 60


@pytest.mark.parametrize(
    ("path", "field"),
    [("login", "password"), ("password/change", "oldpassword"), ("reauthenticate", "password")],
)
def test_the_limit_on_guesses(client, db, step_back, path, field):
    def guesses():
        fields = {"login": "ada", field: "guess"}
        return [client.post(f"/accounts/{path}/", fields).status_code for _ in range(11)]

    user = User.objects.create_user("ada", password=PASSWORD)
    if path != "login":
        client.force_login(user)
    before = guesses()
    step_back()
    assert guesses() == before == [200] * 5 + [429] * 6


# These two go by the database's clock, so their rows are moved instead.
def test_a_dead_workers_job_is_taken_back(learner, problem):
    submit(learner.id, "add", "python", "pass")
    leases.claim("dead", ["python"])
    Job.objects.update(lease_expires_at=F("lease_expires_at") + DAY)
    sweeper.take_back_expired()
    assert leases.claim("alive", ["python"])


def test_a_dead_workers_report_does_not_hide_a_live_one(db):
    store_report("dead", {"java": {"ok": False, "detail": "No JDK."}})
    Worker.objects.update(seen_at=F("seen_at") + DAY)
    store_report("alive", {"java": {"ok": True, "detail": "17"}})
    sweeper.delete_old_rows()
    assert language_availability()["java"].is_available
