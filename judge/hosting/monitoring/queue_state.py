"""The queue and the workers as they are now. It reads no table that grows with the site's age."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone
from redis import RedisError

from submissions.intake.availability import REPORT_EVERY
from submissions.models import Job, Worker
from submissions.queue.events import redis_client
from submissions.queue.leases import IS_EXPIRED

_SILENT_AFTER = 4 * REPORT_EVERY
_IS_WAITING = Q(lease_expires_at=None)


@dataclass(frozen=True)
class Lane:
    """The jobs of one priority and language. Of those running, `expired` await the sweeper."""

    priority: Job.Priority
    language: str
    waiting: int = 0
    running: int = 0
    expired: int = 0
    oldest_seconds: float = 0


def busy_lanes() -> list[Lane]:
    rows = (
        Job.objects.order_by("priority", "language")
        .values_list("priority", "language")
        .annotate(
            waiting=Count("id", filter=_IS_WAITING),
            running=Count("lease_expires_at"),
            expired=Count("id", filter=IS_EXPIRED),
            oldest=Min("created_at", filter=_IS_WAITING),
        )
    )
    return [
        Lane(Job.Priority(priority), language, waiting, running, expired, seconds_since(oldest))
        for priority, language, waiting, running, expired, oldest in rows
    ]


def seconds_since(moment: datetime | None) -> float:
    return max((timezone.now() - moment) / timedelta(seconds=1), 0) if moment else 0


def live_workers() -> QuerySet[Worker]:
    return Worker.objects.filter(seen_at__gt=Now() - _SILENT_AFTER).order_by("name")


def silent_workers() -> QuerySet[Worker]:
    return Worker.objects.filter(seen_at__lte=Now() - _SILENT_AFTER).order_by("-seen_at")


def is_redis_up() -> bool:
    try:
        return bool(redis_client().ping())
    except RedisError:
        return False
