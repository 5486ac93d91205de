"""A learner's dashboard and review queue, and the forms for their marks and notes."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from judge.accounts.time_zones import zone_of
from judge.progress.heatmap import draw_heatmap
from judge.ui.lookups import problem_or_404
from judge.users.models import User
from submissions.access import submissions_of, visible_listing
from submissions.intake.refusals import RefusedError
from submissions.progress.activity import activity_of
from submissions.progress.lessons.standing import Standings
from submissions.progress.marks import marks_of, set_marks
from submissions.progress.mistakes import repeated_mistakes
from submissions.progress.notes import save_note
from submissions.progress.reviews import count_due_reviews, end_review, review_queue, start_review
from submissions.progress.totals import totals_of

PAGE_SIZE = 25
_BRIEF_LENGTH = 5
_MARKS = ("marked_solved", "bookmarked", "wants_reviews")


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


@require_POST
def change(request: HttpRequest, slug: str) -> HttpResponse:
    """Each button names the state that it wants, so pressing it twice does no harm."""
    problem = problem_or_404(request, slug)
    if not (user_id := request.user.pk):
        return redirect_to_login(problem.get_absolute_url())
    if marks := {name: request.POST[name] == "true" for name in _MARKS if name in request.POST}:
        set_marks(user_id, problem.pk, **marks)
    elif request.POST.get("review") == "end":
        end_review(user_id, problem.pk)
    elif request.POST.get("review") == "start":
        try:
            start_review(user_id, problem.pk)
        except RefusedError as error:
            messages.warning(request, str(error))
    return redirect(problem)


@require_POST
@never_cache
def note(request: HttpRequest, slug: str) -> HttpResponse:
    """For pages without scripts. A note that is refused comes back in its form."""
    problem = problem_or_404(request, slug)
    text, base = request.POST.get("text", ""), request.POST.get("base")
    try:
        version = int(request.POST.get("version", ""))
    except ValueError:
        version = 0
    try:
        if not (user_id := request.user.pk):
            raise RefusedError("Log in first, in another tab, so that your note stays here.")
        save_note(user_id, problem.pk, text, version, base)
    except RefusedError as error:
        typed = {"text": text, "version": version}
        context = {"problem": problem, "note": typed, "base": base, "reason": error}
        return render(request, "progress/note_refused.html", context, status=400)
    messages.success(request, "Your note is saved.")
    return redirect(problem)
