"""Telling of a limit: as JSON to the API and to scripts, and as a page to a form."""

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render
from django.views import defaults

from sandbox.isolation.limits import MEBIBYTE

_HEADINGS = {408: "That took too long", 413: "That is too large", 429: "Too many tries"}


def refusal(request: HttpRequest, status: int, reason: str) -> HttpResponse:
    if request.path.startswith("/api/") or request.headers.get("Sec-Fetch-Dest") == "empty":
        return JsonResponse({"detail": reason}, status=status)
    context = {"status": status, "heading": _HEADINGS[status], "reason": reason}
    return render(request, "past_limit.html", context, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's handler for 400, which also gets what is past the limits of its own parsers."""
    limits: dict[type[Exception], str] = {
        RequestDataTooBig: f"{settings.DATA_UPLOAD_MAX_MEMORY_SIZE // MEBIBYTE} MiB of text",
        TooManyFieldsSent: f"{settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields",
        TooManyFilesSent: f"{settings.DATA_UPLOAD_MAX_NUMBER_FILES} files",
    }
    if not (limit := limits.get(type(exception))):
        return defaults.bad_request(request, exception)
    # The page's header reads the query, which may be what was refused.
    request.GET = QueryDict()
    return refusal(request, 413, f"The request holds more than {limit}, which is the limit.")
