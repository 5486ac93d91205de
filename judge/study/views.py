"""The study page, the parts of it that the workspace fetches, and the Run box's drawing."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from problems.drawing.drawings import draw
from problems.models import Problem
from problems.store.study_material import code_of, study_of, suggested_problems
from problems.styles import Style
from submissions.intake.refusals import RefusedError
from submissions.progress.hints import give_up
from submissions.progress.opened_material import take_hint, visible_study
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
    problem, page = _problem(slug), reverse("study", args=[slug])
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
    problem = _problem(slug)
    if (settings := study_of(problem).drawing) is None:
        raise Http404
    drawn = draw(settings, _style(problem), request.POST.get("input", ""))
    return render(request, "parts/drawing.html", {"drawn": drawn})


def _problem(slug: str) -> Problem:
    problems = Problem.objects.published().select_related("published_revision")
    return get_object_or_404(problems, slug=slug)


def _style(problem: Problem) -> Style:
    assert problem.published_revision is not None
    return problem.published_revision.style


def _context(request: HttpRequest, slug: str) -> dict[str, Any]:
    problem = _problem(slug)
    progress = progress_of(request.user.pk, problem.pk)
    study = visible_study(problem, progress)
    context = {"problem": problem, "progress": progress, "study": study}
    if not (shown := study.editorial):
        return context
    linked = suggested_problems(shown)
    return context | {
        "editorial": shown,
        "style": _style(problem),
        "approaches": list(zip(shown.approaches, code_of(problem, shown), strict=True)),
        "follow_ups": [(each, linked.get(each.problem or "")) for each in shown.follow_ups],
        "practise_next": [(each, linked.get(each.problem or "")) for each in shown.practise_next],
    }
