"""The forms by which a learner marks a problem, reviews it and keeps a note on it."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from judge.ui.lookups import problem_or_404
from submissions.intake.refusals import RefusedError
from submissions.progress.marks import set_marks
from submissions.progress.notes import save_note
from submissions.progress.reviews import end_review, start_review

_MARKS = ("marked_solved", "bookmarked", "wants_reviews")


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
