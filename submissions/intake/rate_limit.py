"""How often a user may submit, counted in the database so that it holds with Redis down."""

import math
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils import timezone
from limits import RateLimitItem, parse_many

from submissions.intake.refusals import TooFrequentError
from submissions.models import Run, Submission

# Machines' clocks differ a little. What is dated further ahead was made before a clock was set
# back, and would count against its user until the clock caught up.
CLOCK_SLACK = timedelta(seconds=5)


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


def check_rate(model: type[Submission | Run], user_id: int) -> None:
    """Call it in the transaction that adds the row. Submissions and runs are counted apart."""
    rates = parse_rates(settings.SUBMIT_RATE)
    if rates and connection.features.has_select_for_update:
        # Requests that come together must count each other. SQLite's transactions already queue.
        get_user_model().objects.select_for_update(no_key=True).filter(pk=user_id).exists()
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
