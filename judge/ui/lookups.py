"""What a page's address names. What the visitor may not see is not found."""

from typing import TypeVar

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from problems.models import Problem
from submissions.access import visible_problems

_Found = TypeVar("_Found")


def or_404(found: _Found | None) -> _Found:
    if found is None:
        raise Http404
    return found


def problem_or_404(request: HttpRequest, slug: str) -> Problem:
    problems = visible_problems(request.user.pk).select_related("published_revision")
    return get_object_or_404(problems, slug=slug)
