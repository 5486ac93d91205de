"""Answering a page's own forms, which scripts send without leaving the page."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from submissions.intake.refusals import RefusedError


def page_with_forms(
    request: HttpRequest,
    template: str,
    context: Callable[[], dict[str, Any]],
    change: Callable[[], str],
) -> HttpResponse:
    """`change` does what was posted, and says what it did.

    A script adds the field `in_place`. It gets the page as it now is, or the refusal as JSON.
    """
    if request.method != "POST":
        return render(request, template, context())
    is_in_place = "in_place" in request.POST
    try:
        news = change()
    except RefusedError as error:
        if is_in_place:
            return JsonResponse({"detail": str(error)}, status=400)
        return render(request, template, context() | {"refusal": error}, status=400)
    if is_in_place:
        return render(request, template, context() | {"news": news})
    messages.success(request, news)
    return redirect(request.get_full_path())
