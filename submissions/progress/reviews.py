"""The review queue, and starting and ending a review. An accepted verdict ends one by itself."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from problems.store.listing import Entry, Listing
from submissions.access import visible_problems
from submissions.intake.refusals import RefusedError
from submissions.models import Progress, Review
from submissions.progress.records import changing
from submissions.progress.verdicts import attempts_of, clear_review, finish_review, settle


@dataclass(frozen=True)
class QueuedReview:
    problem: Entry
    due_on: date
    days_left: int
    is_under_way: bool

    @property
    def is_due(self) -> bool:
        return self.days_left <= 0


def review_queue(
    user_id: int, listing: Listing, zone: ZoneInfo, limit: int | None = None
) -> list[QueuedReview]:
    """Those under way, then the rest by date. A review is due for the whole of its day."""
    today = timezone.localdate(timezone=zone)
    rows = _queued(user_id).alias(is_waiting=Q(review_started_at__isnull=True))
    rows = rows.order_by("is_waiting", "review_due_at", "id")[:limit]
    queue = []
    for key, due_at, started_at in rows.values_list(
        "problem_id", "review_due_at", "review_started_at"
    ):
        if due_at and (entry := listing.entries.get(key)):
            due_on = due_at.astimezone(zone).date()
            queue.append(QueuedReview(entry, due_on, (due_on - today).days, bool(started_at)))
    return queue


def count_due_reviews(user_id: int, zone: ZoneInfo, but_for: Collection[int] = ()) -> int:
    """`but_for` holds problems' ids."""
    tomorrow = timezone.localdate(timezone=zone) + timedelta(days=1)
    midnight = datetime.combine(tomorrow, time.min, zone)
    return _queued(user_id).filter(review_due_at__lt=midnight).exclude(problem__in=but_for).count()


def _queued(user_id: int) -> QuerySet[Progress]:
    return Progress.objects.filter(
        Q(wants_reviews=True) | Q(review_started_at__isnull=False),
        Exists(visible_problems(user_id).filter(id=OuterRef("problem"))),
        user=user_id,
        review_due_at__isnull=False,
    )


def start_review(user_id: int, problem_id: int) -> Progress:
    """One that is under way goes on as it is."""
    with changing(user_id, problem_id) as progress:
        if progress.solved_at is None:
            raise RefusedError("A problem can be reviewed once a solution to it is accepted.")
        progress.review_started_at = progress.review_started_at or timezone.now()
    return progress


def end_review(user_id: int, problem_id: int) -> Progress:
    """Ends it unsolved. That counts as forgetting only if the learner tried or took help."""
    with changing(user_id, problem_id) as progress:
        if started_at := progress.review_started_at:
            attempts = attempts_of(progress)
            failures = sum(each.made_at >= started_at for each in attempts)
            if failures or progress.review_help(timezone.now()) or progress.review_gave_up:
                finish_review(progress, timezone.now(), failures, Review.Rating.AGAIN)
            clear_review(progress)
            settle(progress, attempts)
    return progress
