"""Counting jobs as they end. Totals only rise, whatever is restarted, rejudged or deleted."""

from collections import defaultdict

from django.db import transaction
from django.utils import timezone

from submissions.models import Job, Tally

BOUNDS_MS = (50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000, 60_000, 300_000)
# Endings that are no verdict. A job that is retried has not ended yet.
DONE, REFUSED, ABANDONED, RETRIED = "done", "refused", "abandoned", "retried"
_KEY = ("kind", "language", "ending", "bound_ms")
_MOST_ROWS = 5000


def count_job(job: Job, ending: str, milliseconds: int) -> None:
    """Call it inside the fence, so that the job counts exactly once."""
    Tally.objects.create(
        kind=job.kind,
        language=job.language,
        ending=ending,
        bound_ms=next((bound for bound in BOUNDS_MS if milliseconds <= bound), None),
        jobs=1,
        total_ms=milliseconds,
    )


def age_ms(job: Job) -> int:
    """Never below zero, though another machine's clock noted its start."""
    return max(round((timezone.now() - job.created_at).total_seconds() * 1000), 0)


def merge_tallies() -> None:
    while _merge_newest() == _MOST_ROWS:
        pass


@transaction.atomic
def _merge_newest() -> int:
    """Returns how many rows it read. Those that another sweeper holds are left to it."""
    newest = Tally.objects.select_for_update(skip_locked=True).order_by("-id")[:_MOST_ROWS]
    alike = defaultdict(list)
    for row in newest:
        alike[tuple(getattr(row, name) for name in _KEY)].append(row)
    groups = {key: rows for key, rows in alike.items() if len(rows) > 1}
    Tally.objects.filter(id__in=[row.id for rows in groups.values() for row in rows]).delete()
    Tally.objects.bulk_create(
        Tally(
            **dict(zip(_KEY, key, strict=True)),
            jobs=sum(row.jobs for row in rows),
            total_ms=sum(row.total_ms for row in rows),
        )
        for key, rows in groups.items()
    )
    return len(newest)
