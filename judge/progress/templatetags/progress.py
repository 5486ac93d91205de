"""Tags and filters for a learner's progress."""

from django import template

from problems.models import Problem
from submissions.access import Viewer
from submissions.judging.verdict_changes import Notice, notices_for
from submissions.models import Judging, Progress, Review
from submissions.progress.comparison import compare_time

register = template.Library()
register.filter("time_comparison", compare_time)


@register.filter
def last_review(progress: Progress) -> Review | None:
    return progress.reviews.last() if progress.pk else None


@register.simple_tag
def rejudge_notices(user: Viewer, only: Problem | None) -> list[Notice]:
    return notices_for(user.pk, only.pk if only else None) if user.pk else []


@register.filter
def is_for_an_earlier_signature(judging: Judging) -> bool:
    published = judging.submission.problem.published_revision or judging.revision
    return not judging.revision.style.is_called_like(published.style)
