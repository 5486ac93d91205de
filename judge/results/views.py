"""A learner's submissions, and results as the fragments that scripts put in place."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from judge.accounts.models import User
from judge.ui.lookups import or_404
from submissions.access import find_run, find_submission, submissions_of, visible_problems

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
def submission_result(request: HttpRequest, submission_id: int) -> HttpResponse:
    outcome = or_404(find_submission(request.user, submission_id))
    return render(request, "results/outcome.html", {"outcome": outcome})


@login_required
@never_cache
def submission_diagnosis(request: HttpRequest, submission_id: int) -> HttpResponse:
    outcome = or_404(find_submission(request.user, submission_id))
    return render(request, "diagnosis/panel.html", {"outcome": outcome})


@login_required
@never_cache
def run_result(request: HttpRequest, run_id: int) -> HttpResponse:
    return render(
        request, "results/outcome.html", {"outcome": or_404(find_run(request.user, run_id))}
    )
