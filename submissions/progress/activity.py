"""Submissions by calendar day in the learner's time zone, and streaks of such days.

Only dates are compared, never spans of 24 hours, so daylight saving changes nothing.
"""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils import timezone

from submissions.models import Submission

DAYS_SHOWN = 365
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Activity:
    """`days` has those of the past year with a submission. Streaks go back any length of time."""

    today: date
    days: dict[date, int]
    current_streak: int
    longest_streak: int


def activity_of(user_id: int, zone: ZoneInfo) -> Activity:
    counts = _count_by_day(user_id, zone)
    today = timezone.localdate(timezone=zone)
    streaks: dict[date, int] = {}
    for day in sorted(counts):
        streaks[day] = streaks.get(day - _DAY, 0) + 1
    return Activity(
        today=today,
        days={day: counts[day] for day in streaks if 0 <= (today - day).days < DAYS_SHOWN},
        # A streak is not broken until today has passed.
        current_streak=streaks.get(today) or streaks.get(today - _DAY, 0),
        longest_streak=max(streaks.values(), default=0),
    )


def _count_by_day(user_id: int, zone: ZoneInfo) -> Counter[date]:
    """Parses one time a day, since parsing them all is most of a busy learner's dashboard.

    Both databases write a time in UTC as `2026-01-31 23:59:59…`, which sorts as text.
    """
    own = Submission.objects.filter(user=user_id).order_by("created_at")
    moments = list(own.values_list(Cast("created_at", TextField()), flat=True))
    counts: Counter[date] = Counter()
    start = 0
    while start < len(moments):
        day = datetime.fromisoformat(moments[start]).replace(tzinfo=UTC).astimezone(zone).date()
        midnight = datetime.combine(day + _DAY, time.min, zone).astimezone(UTC)
        end = bisect_left(moments, f"{midnight:%Y-%m-%d %H:%M:%S}", start + 1)
        counts[day] += end - start
        start = end
    return counts
