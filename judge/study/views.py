"""The study page, the parts of it that the workspace fetches, and the Run box's drawing."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from judge.ui.lookups import problem_or_404
from problems.drawing.drawings import draw
from problems.models import Problem
from problems.store.study_material import code_of, study_of
from problems.styles import Style
from submissions.access import visible_problems, visible_study
from submissions.intake.refusals import RefusedError
from submissions.progress.hints import give_up, take_hint
from submissions.progress.records import progress_of


@never_cache
def study_page(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "study/page.html", _context(request, slug))


@never_cache
def editorial(request: HttpRequest, slug: str) -> HttpResponse:
    context = _context(request, slug)
    if not context["study"].editorial:
        return HttpResponseForbidden("The editorial is locked.")
    return render(request, "study/editorial.html", context | {"is_in_workspace": True})


@require_POST
def take_help(request: HttpRequest, slug: str, number: int | None = None) -> HttpResponse:
    """Opens a hint, or with no number gives up. With scripts, the workspace uses the API."""
    problem, page = problem_or_404(request, slug), reverse("study", args=[slug])
    if not (user_id := request.user.pk):
        return redirect_to_login(page)
    if number is None:
        give_up(user_id, problem.pk)
        return redirect(f"{page}#editorial")
    try:
        take_hint(user_id, problem, number)
    except RefusedError as error:
        messages.warning(request, str(error))
    return redirect(f"{page}#hint-{number}")


@require_POST
def drawing(request: HttpRequest, slug: str) -> HttpResponse:
    problem = problem_or_404(request, slug)
    if (settings := study_of(problem).drawing) is None:
        raise Http404
    drawn = draw(settings, _style(problem), request.POST.get("input", ""))
    return render(request, "parts/drawing.html", {"drawn": drawn})


def _style(problem: Problem) -> Style:
    assert problem.published_revision is not None
    return problem.published_revision.style


def _context(request: HttpRequest, slug: str) -> dict[str, Any]:
    problem = problem_or_404(request, slug)
    progress = progress_of(request.user.pk, problem.pk)
    study = visible_study(problem, progress)
    context = {"problem": problem, "progress": progress, "study": study}
    if not (shown := study.editorial):
        return context
    slugs = {each.problem for each in (*shown.follow_ups, *shown.practise_next)} - {None}
    suggested = visible_problems(request.user.pk).filter(slug__in=slugs)
    linked = {each.slug: each for each in suggested.only("slug", "title", "difficulty")}
    return context | {
        "editorial": shown,
        "style": _style(problem),
        "approaches": list(zip(shown.approaches, code_of(problem, shown), strict=True)),
        "follow_ups": [(each, linked.get(each.problem or "")) for each in shown.follow_ups],
        "practise_next": [(each, linked.get(each.problem or "")) for each in shown.practise_next],
    }
