"""Watches every form of the admin that has a ticket, and keeps those that are not taken."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin

from judge.kept_forms.keeping import keep
from judge.kept_forms.models import KeptForm
from judge.kept_forms.restoring import attach_again, find_own, restore, restored_form
from judge.kept_forms.tickets import Ticket, ticket_of
from judge.kept_forms.views import show_as_text

# A CSRF token from an earlier login, a permission withdrawn, or the form's subject deleted.
_REFUSALS = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
_TICKET = "ladder.form_ticket"


class KeptFormsMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if not request.path.startswith("/admin/"):
            return None
        if request.method == "POST" and (ticket := ticket_of(request)):
            return _receive(request, ticket)
        if request.method == "GET" and "kept" in request.GET and request.user.is_staff:
            _bring_back(request)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if kept := restored_form(request):
            # Django's own forms answer for a row that is gone with a redirect.
            status = response.status_code
            status = HTTPStatus.NOT_FOUND if status == HTTPStatus.FOUND else status
            return show_as_text(request, kept, status) if status in _REFUSALS else response
        if (ticket := request.META.get(_TICKET)) is None:
            return response
        if response.status_code in _REFUSALS:
            return redirect(keep(request, ticket))
        earlier = KeptForm.objects.filter(id=ticket.form_id)
        if response.status_code == HTTPStatus.FOUND:
            earlier.delete()
        elif response.status_code == HTTPStatus.OK and (request.FILES or earlier.exists()):
            keep(request, ticket)
        return response


def _receive(request: HttpRequest, ticket: Ticket) -> HttpResponse | None:
    if (owner := ticket.find_owner()) is None:
        return None
    is_whole = attach_again(request, ticket.form_id)
    if request.user == owner:
        if not is_whole:
            messages.error(request, "The attachment is no longer kept. Choose it again.")
            return redirect(keep(request, ticket))
        request.META[_TICKET] = ticket
        return None
    kept = keep(request, ticket)
    if request.user.is_authenticated:
        return render(request, "kept_forms/not_yours.html", status=HTTPStatus.FORBIDDEN)
    messages.warning(request, "Your login had ended. Log in again, and your form comes back.")
    return redirect(kept)


def _bring_back(request: HttpRequest) -> None:
    kept = find_own(request, request.GET["kept"])
    if kept and kept.address.partition("?")[0] == request.path:
        restore(request, kept)
    else:
        gone = "No form is kept here for you: it was saved or discarded, or it is another user's."
        messages.info(request, gone)
