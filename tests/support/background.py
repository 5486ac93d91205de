"""Doing the queue's jobs in the test's own process, with the real sandbox."""

from datetime import timedelta

from django.utils import timezone

from sandbox.languages import LANGUAGES
from submissions.models import Job
from submissions.queue import leases
from submissions.worker import sweeper
from submissions.worker.kinds import open_work


def claim(priority):
    job = leases.claim("a worker", [*LANGUAGES, ""], priority)
    return job and open_work(job)


def do_one(priority):
    """One job or slice. False if none was waiting."""
    if work := claim(priority):
        work.perform(lambda done: None)
        assert work.finish()
    return bool(work)


def work_off(*priorities):
    while any(do_one(each) for each in priorities or Job.Priority):
        pass


def let_leases_expire():
    Job.objects.exclude(lease_expires_at=None).update(
        lease_expires_at=timezone.now() - timedelta(seconds=1)
    )
    sweeper.take_back_expired()
