"""Submissions by calendar day in the learner's time zone, and streaks of such days.

Only dates are compared, never spans of 24 hours, so daylight saving changes nothing.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from zoneinfo import ZoneInfo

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
    moments = Submission.objects.filter(user=user_id).values_list("created_at", flat=True)
    counts = Counter(moment.astimezone(zone).date() for moment in moments)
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
