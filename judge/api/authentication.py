"""Who is asking: the owner of a token, or of the browser's login."""

from django.conf import settings
from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.security import HttpBearer, SessionAuth

from judge.users.models import User
from judge.users.tokens import find_owner, find_token


class Caller(HttpRequest):
    auth: User


class MaybeCaller(HttpRequest):
    auth: User | bool


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User:
        if user := find_owner(token.strip()):
            return user
        if find_token(token.strip()):
            raise HttpError(403, "This token reads /metrics and nothing else.")
        raise HttpError(401, "The token is wrong, or it has been revoked.")


class Login(SessionAuth):
    def _get_key(self, request: HttpRequest) -> str | None:
        # A caller with no login should hear that, rather than that a CSRF token is missing.
        if settings.SESSION_COOKIE_NAME not in request.COOKIES:
            return None
        try:
            return super()._get_key(request)
        except HttpError:
            raise HttpError(403, "The CSRF token is missing or stale: reload the page.") from None


def _stranger(request: HttpRequest) -> bool:
    return True


def user_id_of(request: MaybeCaller) -> int | None:
    return request.auth.id if isinstance(request.auth, User) else None


SIGNED_IN = [Token(), Login()]
ANYONE = [*SIGNED_IN, _stranger]
