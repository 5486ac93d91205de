"""A learner's dashboard, and their review queue."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from judge.accounts.time_zones import zone_of
from judge.progress.heatmap import draw_heatmap
from judge.users.models import User
from submissions.access import submissions_of, visible_listing
from submissions.progress.activity import activity_of
from submissions.progress.lessons.standing import Standings
from submissions.progress.marks import marks_of
from submissions.progress.mistakes import repeated_mistakes
from submissions.progress.reviews import count_due_reviews, review_queue
from submissions.progress.totals import totals_of

PAGE_SIZE = 25
_BRIEF_LENGTH = 5


@login_required
@never_cache
def dashboard(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    listing, zone = visible_listing(user.pk), zone_of(user, request)
    activity = activity_of(user.pk, zone)
    marks = marks_of(user.pk)
    study_lists = Standings(user.pk, listing=listing, marks=marks).lists()
    # Those under way come first, and those that are finished last.
    study_lists.sort(key=lambda each: (each.upcoming is None, not each.is_begun))
    context = {
        "totals": totals_of(listing, marks),
        "study_lists": study_lists[:_BRIEF_LENGTH],
        "zone": zone.key,
        "activity": activity,
        "submission_count": sum(activity.days.values()),
        "heatmap": draw_heatmap(activity),
        "reviews": review_queue(user.pk, listing, zone, _BRIEF_LENGTH),
        "due_count": count_due_reviews(user.pk, zone),
        "recent": submissions_of(user.pk)[:_BRIEF_LENGTH],
        "mistakes": repeated_mistakes(user.pk),
    }
    return render(request, "progress/dashboard.html", context)


@login_required
@never_cache
def reviews(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    queue = review_queue(user.pk, visible_listing(user.pk), zone_of(user, request))
    context = {
        "page": Paginator(queue, PAGE_SIZE).get_page(request.GET.get("page")),
        "due_count": sum(review.is_due for review in queue),
    }
    return render(request, "progress/reviews.html", context)
