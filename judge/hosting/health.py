"""GET /healthz, for whatever starts or watches the site."""

from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse

from problems.store.bundled import is_catalogue_loaded


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        if is_catalogue_loaded():
            return JsonResponse({"detail": "Ready."})
        reason = "The catalogue is not loaded yet."
    except DatabaseError:
        reason = "The database is not ready."
    return JsonResponse({"detail": reason}, status=503)
