"""How often a user may submit, and how much of their work may wait.

Both are counted in the database, so that they hold with Redis down.
"""

import math
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from limits import RateLimitItem, parse_many

from submissions.intake.refusals import TooFrequentError
from submissions.models import Job, Run, Submission
from submissions.user_lock import lock_user

# Machines' clocks differ a little. What is dated further ahead was made before a clock was set
# back, and would count against its user until the clock caught up.
CLOCK_SLACK = timedelta(seconds=5)
MOST_WAITING = MOST_EXPLANATIONS = 30
_RETRY_SECONDS = 5
_JOBS = {Submission: (Job.Kind.JUDGING, Job.Kind.DIAGNOSIS), Run: (Job.Kind.RUN,)}


@cache
def parse_rates(setting: str) -> list[RateLimitItem]:
    if setting.lower() == "off":
        return []
    try:
        rates = parse_many(setting)
    except ValueError:
        rates = []
    if not rates or any(rate.amount < 1 for rate in rates):
        raise ImproperlyConfigured(
            f"LADDER_SUBMIT_RATE is {setting!r}. Write it like 30/minute, or as off."
        )
    return rates


def check_room(model: type[Submission | Run], user_id: int) -> None:
    """Call it in the transaction that adds the row. Submissions and runs are counted apart."""
    if not (rates := parse_rates(settings.SUBMIT_RATE)):
        return
    lock_user(user_id)
    _check_rates(model, user_id, rates)
    # A burst that the rate allows always fits.
    _check_backlog(model, user_id, max(MOST_WAITING, min(rate.amount for rate in rates)))


def check_room_to_explain(user_id: int) -> None:
    """Each submission has one of each explanation, but a user may have many submissions."""
    waiting = Job.objects.filter(user=user_id, kind__in=(Job.Kind.LINE, Job.Kind.GROWTH))
    if waiting.filter(priority=Job.Priority.PROMPT).count() >= MOST_EXPLANATIONS:
        raise TooFrequentError(
            f"The judge is still working on {MOST_EXPLANATIONS} explanations for you, which is "
            "the limit. Try again when one has finished.",
            _RETRY_SECONDS,
        )


def _check_rates(model: type[Submission | Run], user_id: int, rates: list[RateLimitItem]) -> None:
    now = timezone.now()
    past = model.objects.filter(user=user_id, created_at__lte=now + CLOCK_SLACK)
    for rate in rates:
        start = now - timedelta(seconds=rate.get_expiry())
        recent = past.filter(created_at__gt=start).order_by("-created_at")
        for oldest in recent.values_list("created_at", flat=True)[rate.amount - 1 : rate.amount]:
            seconds = math.ceil((oldest - start).total_seconds())
            raise TooFrequentError(
                f"Too many {model._meta.verbose_name_plural}: the limit is {rate}. "
                f"Try again in {seconds} s.",
                seconds,
            )


def _check_backlog(model: type[Submission | Run], user_id: int, most: int) -> None:
    """A rate alone lets work pile up that is slow to judge."""
    # The diagnoses that follow a rejudge are not the learner's doing.
    own = Job.objects.filter(user=user_id, kind__in=_JOBS[model], priority__lt=Job.Priority.LONG)
    if own.count() >= most:
        raise TooFrequentError(
            f"The judge is still working on {most:,} of your {model._meta.verbose_name_plural}, "
            "which is the limit. Try again when one has finished.",
            _RETRY_SECONDS,
        )
