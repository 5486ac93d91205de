"""Every failure of the API as {"detail": one sentence}, and an outage on any page."""

import logging
import sys
from typing import Any

from django.core.signals import got_request_exception
from django.db import OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.loader import render_to_string
from django.utils.decorators import async_only_middleware
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from judge.config.proxies import Handler
from submissions.intake.refusals import (
    KeyReusedError,
    RefusedError,
    TooFrequentError,
    TooLargeError,
    UnknownProblemError,
)
from submissions.queue.outages import is_disk_full, is_outage

_STATUSES = {
    UnknownProblemError: 404,
    TooLargeError: 413,
    KeyReusedError: 422,
    TooFrequentError: 429,
}
_OUTSIDE_ROUTES = {
    400: "The request is malformed, or its host is not in LADDER_ALLOWED_HOSTS.",
    404: "There is no such route; /api/v1/openapi.json lists them.",
    405: "This route does not take that method.",
}

logger = logging.getLogger(__name__)

_NOTED = "ladder.outage"


def add_error_handlers(api: NinjaAPI) -> None:
    api.exception_handler(RefusedError)(_refused)
    api.exception_handler(ValidationError)(_malformed)
    api.exception_handler(HttpError)(_http_error)
    api.exception_handler(OperationalError)(_database_down)


@async_only_middleware
def errors_as_json(get_response: Handler) -> Handler:
    """Covers the failures that Django answers before, or instead of, a route.

    Being outermost, it also explains a page that an outage broke.
    """

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        status, is_api = response.status_code, request.path.startswith("/api/")
        if not isinstance(response, HttpResponse):
            return response
        if status == 500 and (outage := request.META.pop(_NOTED, None)):
            _replace(response, _error(*_explain(outage)) if is_api else _page_about(outage))
        elif status >= 400 and is_api and not _is_json(response):
            detail = _OUTSIDE_ROUTES.get(status, "The server failed; its log says why.")
            _replace(response, _error(status, detail))
        return response

    return middleware


def _replace(response: HttpResponse, other: HttpResponse) -> None:
    """Keeps the headers that other middleware has set."""
    response.status_code, response.content = other.status_code, other.content
    response["Content-Type"] = other["Content-Type"]
    response["Content-Length"] = len(response.content)


def _is_json(response: HttpResponse) -> bool:
    return response["Content-Type"].startswith("application/json")


def _error(status: int, detail: str) -> HttpResponse:
    return JsonResponse({"detail": detail}, status=status)


def _refused(request: HttpRequest, error: RefusedError) -> HttpResponse:
    response = _error(_STATUSES.get(type(error), 400), str(error))
    if isinstance(error, TooFrequentError):
        response["Retry-After"] = error.retry_after_seconds
    return response


def _malformed(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    place, *path = first["loc"]
    # A body's path starts with the name of the view's parameter.
    path = path[1:] if place == "body" else path
    if not path:
        is_work = request.path.endswith(("/submissions", "/runs"))
        keys = " with problem, language and source" if is_work else ""
        return _error(400, f"The body must be a JSON object{keys}.")
    if first["type"] == "missing":
        return _error(400, f"`{path[0]}` is missing.")
    if path[0] == "inputs":
        return _error(400, "`inputs` must be a list, each item text or the arguments.")
    return _error(400, f"`{path[0]}` is not valid: {first['msg'].lower()}.")


def _http_error(request: HttpRequest, error: HttpError) -> HttpResponse:
    if isinstance(error.__cause__, RefusedError):
        return _refused(request, error.__cause__)
    if error.__cause__:
        return _error(400, f"The body is not valid JSON: {error.__cause__}.")
    is_anonymous = isinstance(error, AuthenticationError)
    detail = "Log in, or send `Authorization: Bearer TOKEN`." if is_anonymous else error.message
    response = _error(error.status_code, detail)
    if error.status_code == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


def _database_down(request: HttpRequest, error: OperationalError) -> HttpResponse:
    logger.error("The database failed: %s", error, extra={"request": request})
    return _error(*_explain(error))


def _explain(error: BaseException) -> tuple[int, str]:
    """A status, and the reason."""
    if is_disk_full(error):
        return 507, "The server's disk is full, so nothing was stored: tell the site's admin."
    return 503, "The database cannot be used just now; try again."


def _page_about(error: BaseException) -> HttpResponse:
    """It is drawn without the request, whose user would have to be read from the database."""
    status, reason = _explain(error)
    page = render_to_string("unavailable.html", {"status": status, "reason": reason})
    return HttpResponse(page, status=status)


@receiver(got_request_exception)
def _note_outage(request: HttpRequest | None = None, **_: Any) -> None:
    """Unlike `process_exception`, it also hears of what fails in middleware."""
    error = sys.exception()
    if request and error and (is_outage(error) or is_disk_full(error)):
        request.META[_NOTED] = error
