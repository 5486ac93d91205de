"""Who sends a request, told from its headers alone."""

from datetime import timedelta

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.urls import Resolver404, resolve

from judge.config.database import release_connection
from judge.config.proxies import client_address
from judge.users.models import User
from judge.users.tokens import find_owner

_ADMIN_COOKIE = "ladder_admin"
_ADMIN_REMEMBERED = timedelta(days=14)


def sender_of(request: HttpRequest) -> User | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer" and request.path.startswith("/api/"):
        return find_owner(token.strip())
    return request.user if request.user.is_authenticated else None


@sync_to_async
def user_id_of(request: HttpRequest) -> int | None:
    user = sender_of(request)
    release_connection()
    return user.pk if user else None


def place_of(request: HttpRequest) -> tuple[str, str]:
    """Its route and address. Routes are kept apart, so that drafts hold up no submission."""
    try:
        route = resolve(request.path_info).route
    except Resolver404:
        route = ""
    return route, client_address(request)


def recent_admin(request: HttpRequest) -> User | None:
    """The admin who is logged in, or else who last was in this browser. It is no login."""
    if (user := sender_of(request)) and user.is_staff:
        return user
    user_id = request.get_signed_cookie(_ADMIN_COOKIE, None, max_age=_ADMIN_REMEMBERED)
    if user_id is None:
        return None
    return User.objects.filter(id=user_id, is_staff=True, is_active=True).first()


def remember_admin(request: HttpRequest, response: HttpResponseBase) -> None:
    """A form that is sent after the login has ended must be read whole, to be given back."""
    if (user := sender_of(request)) and user.is_staff:
        response.set_signed_cookie(
            _ADMIN_COOKIE,
            str(user.pk),
            max_age=_ADMIN_REMEMBERED,
            path="/admin/",
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
