"""Filters that put a plan's figures into words."""

from datetime import datetime, timedelta

from django import template
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django.utils.text import get_text_list
from django.utils.timesince import timesince

from submissions.planning.trouble import Trouble

register = template.Library()


@register.filter
def roughly(minutes: int) -> str:
    """These are estimates, so they are given to the nearest five minutes."""
    hours, rest = divmod(max(5, 5 * round(minutes / 5)), 60)
    parts = [
        f"{count}\N{NO-BREAK SPACE}{unit}" for count, unit in ((hours, "h"), (rest, "min")) if count
    ]
    return " ".join(parts)


@register.filter
def in_words(trouble: Trouble) -> str:
    counts = {
        "failed submission": trouble.failures,
        "hint": trouble.hints,
        "editorial": trouble.editorials,
        "failed review": trouble.failed_reviews,
    }
    parts = [f"{count} {name}{pluralize(count)}" for name, count in counts.items() if count]
    return str(get_text_list([*parts], "and"))


@register.filter
def ago(moment: datetime) -> str:
    is_recent = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_recent else f"{timesince(moment, depth=1)} ago"
