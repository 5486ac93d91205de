"""What people are told when the database is away or a disk is full."""

import sys
from typing import Any

from django.core.signals import got_request_exception
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from submissions.queue.outages import is_disk_full, is_outage

_NOTED = "ladder.outage"


def explain(error: BaseException) -> tuple[int, str]:
    """A status, and the reason."""
    if is_disk_full(error):
        return 507, "The server's disk is full, so nothing was stored: tell the site's admin."
    return 503, "The database cannot be used just now; try again."


def page_about(error: BaseException) -> HttpResponse:
    """It is drawn without the request, whose user would have to be read from the database."""
    status, reason = explain(error)
    page = render_to_string("unavailable.html", {"status": status, "reason": reason})
    return HttpResponse(page, status=status)


def outage_of(request: HttpRequest) -> BaseException | None:
    """The outage that broke this request, if one did."""
    return request.META.pop(_NOTED, None)  # type: ignore[no-any-return]


@receiver(got_request_exception)
def _note_outage(request: HttpRequest | None = None, **_: Any) -> None:
    """Unlike `process_exception`, it also hears of what fails in middleware."""
    error = sys.exception()
    if request and error and (is_outage(error) or is_disk_full(error)):
        request.META[_NOTED] = error
