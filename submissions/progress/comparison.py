"""How an accepted solution's time compares with other people's, on the same cases and language."""

from dataclasses import dataclass

from django.db.models import Count, Q

from problems.grading.results import Verdict
from submissions.models import AcceptedTime, Judging

FEWEST_OTHERS = 20
# Times that are this close could swap places if both solutions were judged again.
_NOISE_MS = 3
_NOISE_RATIO = 1.25


@dataclass(frozen=True)
class TimeComparison:
    """Counts of other people, each by their latest accepted solution."""

    faster: int
    similar: int
    slower: int

    @property
    def others(self) -> int:
        return self.faster + self.similar + self.slower


def compare_time(judging: Judging) -> TimeComparison | None:
    """None unless it is accepted and enough others have been."""
    if judging.verdict != Verdict.ACCEPTED:
        return None
    submission, time_ms = judging.submission, judging.time_ms
    least = min(time_ms - _NOISE_MS, round(time_ms / _NOISE_RATIO))
    most = max(time_ms + _NOISE_MS, round(time_ms * _NOISE_RATIO))
    times = AcceptedTime.objects.filter(revision=judging.revision_id, language=submission.language)
    counts = times.exclude(user=submission.user_id).aggregate(
        faster=Count("user", filter=Q(time_ms__lt=least)),
        similar=Count("user", filter=Q(time_ms__range=(least, most))),
        slower=Count("user", filter=Q(time_ms__gt=most)),
    )
    comparison = TimeComparison(**counts)
    return comparison if comparison.others >= FEWEST_OTHERS else None
