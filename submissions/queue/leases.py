"""A job's life in the database: queued, claimed under a lease, then finished or released.

Every change is one conditional statement, so it holds alike on SQLite and PostgreSQL. Leases
go by the database's clock, as the workers' may differ.
"""

from collections.abc import Collection
from contextvars import copy_context
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.db import transaction
from django.db.models import (
    BooleanField,
    Exists,
    Expression,
    ExpressionWrapper,
    F,
    Max,
    Min,
    Q,
    QuerySet,
)
from django.db.models.functions import Now

from submissions.models import Job
from submissions.queue.broker import wake_worker

# No lease is longer than an hour. One that ends later was given before the clock was set back.
LONGEST_LEASE = timedelta(minutes=61)
IS_EXPIRED = Q(lease_expires_at__lt=Now()) | Q(lease_expires_at__gt=Now() + LONGEST_LEASE)
RENEWALS_A_LEASE = 5
_OWED_A_BACKGROUND_PROCESS = (Job.Priority.PROMPT, Job.Priority.LONG, Job.Priority.FOLLOW_UP)


def enqueue(
    kind: Job.Kind,
    target_id: int,
    user_id: int | None,
    language: str,
    priority: int = Job.Priority.VERDICT,
) -> None:
    """Call it in the transaction that stores the target. A worker is woken after the commit."""
    add_job(kind, target_id, user_id, language, priority)
    # With the caller's context, a failure is logged under its topic.
    context = copy_context()
    transaction.on_commit(lambda: context.run(wake_worker, language, priority), robust=True)


def add_job(
    kind: Job.Kind, target_id: int, user_id: int | None, language: str, priority: int
) -> None:
    """For when Redis may not be running yet. The sweeper wakes a worker for it."""
    Job.objects.create(
        kind=kind,
        target_id=target_id,
        user_id=user_id,
        language=language,
        priority=priority,
        turn=_next_turn(user_id, priority),
    )


def _next_turn(user_id: int | None, priority: int) -> int:
    """Users take turns. One's jobs lie two apart, which leaves the next turn to a newcomer."""
    turns = Job.objects.filter(priority=priority).aggregate(
        current=Min("turn", default=0), own=Max("turn", filter=Q(user=user_id))
    )
    return int(turns["current"] + 1 if turns["own"] is None else turns["own"] + 2)


def waiting_jobs() -> QuerySet[Job]:
    return Job.objects.filter(lease_expires_at=None)


def expired_jobs() -> QuerySet[Job]:
    return Job.objects.filter(IS_EXPIRED)


def claim(
    worker_name: str, languages: Collection[str], priority: int = Job.Priority.VERDICT
) -> Job | None:
    """The next job in one of these languages, now held by this worker."""
    while job := _in_line(tuple(languages), priority).first():
        if _unchanged(job).update(
            fencing_token=job.fencing_token + 1, lease_expires_at=lease_end(), worker=worker_name
        ):
            job.fencing_token += 1
            return job
    return None


# Built once, as it is on every verdict's path. Never evaluate it as it is.
@cache
def _in_line(languages: tuple[str, ...], priority: int) -> QuerySet[Job]:
    """Those who hold no worker go first. Nobody holds two for prompt work, which never yields."""
    jobs = waiting_jobs().filter(priority=priority, language__in=languages)
    if priority == Job.Priority.PROMPT:
        # A job whose lease has run out counts too, so that a user's next does not pass it.
        begun = Job.objects.filter(priority=priority, lease_expires_at__isnull=False)
        return jobs.exclude(user__in=begun.values("user"))
    if priority == Job.Priority.SPARE:
        others = waiting_jobs().filter(language__in=languages).exclude(priority=priority)
        return jobs.filter(~Exists(others))
    is_served = Q(user__in=_held(priority).values("user"))
    return jobs.order_by(ExpressionWrapper(is_served, BooleanField()), "turn", "id")


def should_give_way(job: Job, languages: Collection[str]) -> bool:
    """Whether its user holds a second worker with it, for which someone who holds none waits.

    A user's oldest running job never gives way, so each of theirs comes to its end. Spare work
    gives way to any job that could have its process.
    """
    if job.priority == Job.Priority.SPARE:
        return any(_in_line(tuple(languages), each).exists() for each in _OWED_A_BACKGROUND_PROCESS)
    if job.priority != Job.Priority.VERDICT:
        return False
    held = _held(job.priority)
    unserved = waiting_jobs().filter(priority=job.priority, language__in=languages)
    return (
        held.filter(user=job.user_id, id__lt=job.id).exists()
        and unserved.exclude(user__in=held.values("user")).exists()
    )


def _held(priority: int) -> QuerySet[Job]:
    return Job.objects.filter(priority=priority, lease_expires_at__gte=Now())


def renew(job: Job) -> bool:
    """False, here and below, if the job has changed hands since it was read."""
    return bool(_unchanged(job).update(lease_expires_at=lease_end()))


def finish(job: Job) -> bool:
    """Call it in the transaction that stores the result, and store only if it is true."""
    deleted, _ = _unchanged(job).delete()
    return bool(deleted)


def requeue(job: Job) -> bool:
    """After a slice: the job goes behind the others of its priority."""
    last = Job.objects.filter(priority=job.priority).aggregate(turn=Max("turn", default=0))
    return release(job, failures=0, turn=last["turn"] + 1)


def release_after_failure(job: Job) -> bool:
    return release(job, failures=F("failures") + 1)


def release(job: Job, **changes: object) -> bool:
    """The job waits again, and its holder is fenced off."""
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


def lease_end() -> Expression:
    return Now() + timedelta(seconds=settings.LEASE_SECONDS)
