"""Tags and filters for a learner's progress."""

from django import template

from submissions.models import Progress, Review
from submissions.progress.comparison import compare_time

register = template.Library()
register.filter("time_comparison", compare_time)


@register.filter
def last_review(progress: Progress) -> Review | None:
    return progress.reviews.last() if progress.pk else None
