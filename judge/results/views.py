"""A learner's submissions, and results as the fragments that scripts put in place."""

from typing import cast

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from judge.ui.lookups import or_404
from judge.users.models import User
from submissions.access import find_run, find_submission, submissions_of, visible_problems
from submissions.judging.verdict_changes import mark_seen

PAGE_SIZE = 25


@login_required
@never_cache
def submission_list(request: HttpRequest) -> HttpResponse:
    slug = request.GET.get("problem") or None
    judgings = submissions_of(cast(User, request.user).pk, slug)
    context = {
        "page": Paginator(judgings, PAGE_SIZE).get_page(request.GET.get("page")),
        "problem": slug and visible_problems(request.user.pk).named(slug).first(),
    }
    return render(request, "submissions/list.html", context)


@login_required
@never_cache
def submission_detail(request: HttpRequest, submission_id: int) -> HttpResponse:
    judging = or_404(find_submission(request.user, submission_id))
    context = {"outcome": judging, "submission": judging.submission}
    return render(request, "submissions/detail.html", context)


@login_required
@never_cache
def submission_part(request: HttpRequest, submission_id: int, template: str) -> HttpResponse:
    outcome = or_404(find_submission(request.user, submission_id))
    return render(request, template, {"outcome": outcome})


@login_required
@never_cache
def run_result(request: HttpRequest, run_id: int) -> HttpResponse:
    return render(
        request, "results/outcome.html", {"outcome": or_404(find_run(request.user, run_id))}
    )


class _SeenForm(forms.Form):
    problem = forms.IntegerField()
    until = forms.DateTimeField()


@require_POST
@login_required(redirect_field_name=None)
def dismiss_changes(request: HttpRequest) -> HttpResponse:
    """The notice of verdicts that a rejudge has changed."""
    if (form := _SeenForm(request.POST)).is_valid():
        values = form.cleaned_data
        mark_seen(cast(int, request.user.pk), values["problem"], values["until"])
    back = request.POST.get("next", "")
    is_own = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return HttpResponseRedirect(back if is_own else reverse("submissions"))
