"""A job's life in the database: queued, claimed under a lease, then finished or given back.

Every change is one conditional statement, so it holds alike on SQLite and PostgreSQL. Leases
go by the database's clock, as the workers' may differ.
"""

from collections.abc import Collection
from contextvars import copy_context
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Expression, F, Max, Min, Q, QuerySet
from django.db.models.functions import Now

from submissions.models import Job
from submissions.queue.broker import wake_worker


def enqueue(
    kind: Job.Kind,
    target_id: int,
    user_id: int,
    language: str,
    priority: int = Job.Priority.VERDICT,
) -> None:
    """Call it in the transaction that stores the target. A worker is woken after the commit."""
    Job.objects.create(
        kind=kind,
        target_id=target_id,
        user_id=user_id,
        language=language,
        priority=priority,
        turn=_next_turn(user_id, priority),
    )
    # With the caller's context, a failure is logged under its topic.
    context = copy_context()
    transaction.on_commit(lambda: context.run(wake_worker, language, priority), robust=True)


def _next_turn(user_id: int, priority: int) -> int:
    """Users take turns: a job goes in the round after its user's last, or else in the next."""
    turns = Job.objects.filter(priority=priority).aggregate(
        current=Min("turn", default=0), own=Max("turn", filter=Q(user=user_id), default=0)
    )
    return int(max(turns.values())) + 1


def waiting_jobs() -> QuerySet[Job]:
    return Job.objects.filter(lease_expires_at=None)


def expired_jobs() -> QuerySet[Job]:
    return Job.objects.filter(lease_expires_at__lt=Now())


def claim(
    worker_name: str, languages: Collection[str], priority: int = Job.Priority.VERDICT
) -> Job | None:
    """The next job in one of these languages, now held by this worker."""
    while job := waiting_jobs().filter(priority=priority, language__in=languages).first():
        if _unchanged(job).update(
            fencing_token=job.fencing_token + 1, lease_expires_at=_expiry(), worker=worker_name
        ):
            job.fencing_token += 1
            return job
    return None


def renew(job: Job) -> bool:
    """False, here and below, if the job has changed hands since it was read."""
    return bool(_unchanged(job).update(lease_expires_at=_expiry()))


def finish(job: Job) -> bool:
    """Call it in the transaction that stores the result, and store only if it is true."""
    deleted, _ = _unchanged(job).delete()
    return bool(deleted)


def requeue(job: Job) -> bool:
    """After a slice: the job goes behind the others of its priority."""
    last = Job.objects.filter(priority=job.priority).aggregate(turn=Max("turn", default=0))
    return _release(job, failures=0, turn=last["turn"] + 1)


def give_back(job: Job) -> bool:
    """Counts a failure."""
    return _release(job, failures=F("failures") + 1)


def hand_back(job: Job) -> bool:
    """Counts no failure, as the job is not to blame."""
    return _release(job)


def _release(job: Job, **changes: object) -> bool:
    """Fences off the holder."""
    return bool(
        _unchanged(job).update(
            fencing_token=F("fencing_token") + 1, lease_expires_at=None, worker="", **changes
        )
    )


def _unchanged(job: Job) -> QuerySet[Job]:
    # A crash of the database may undo a job that a worker added, and give its id to another.
    return Job.objects.filter(
        id=job.id, fencing_token=job.fencing_token, kind=job.kind, target_id=job.target_id
    )


def _expiry() -> Expression:
    return Now() + timedelta(seconds=settings.LEASE_SECONDS)
