"""A page belongs to the user for whom it was made, and acts for nobody else.

Its scripts name that user in a header. Its forms do by their CSRF token, which each login changes.
"""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

_GUEST = "guest"


class PageOwnerMiddleware(MiddlewareMixin):
    """With nobody logged in, the route itself answers, by asking for a login."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        named = request.headers.get("X-Page-Owner")
        if named is None or _owner(request) in ("", named):
            return None
        if named == _GUEST:
            detail = "You have logged in since this page was opened. Reload it."
        else:
            detail = "This page is another user's, so nothing was done. Reload it."
        return JsonResponse({"detail": detail}, status=409)


@require_safe
@never_cache
def current_login(request: HttpRequest) -> HttpResponse:
    """Lets a page hide itself from someone else, and mend its forms when its owner is back."""
    return JsonResponse({"owner": _owner(request), "token": get_token(request)})


def _owner(request: HttpRequest) -> str:
    return request.user.storage_key if request.user.is_authenticated else ""
