"""Making, checking and revoking API tokens. A user's own are `user.api_tokens.all()`."""

import hashlib
import secrets
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone

from judge.users.models import ApiToken, User

# Noting every use would add a write to every request.
_USE_NOTED_EVERY = timedelta(minutes=10)


def create_token(user: User, name: str, *, is_for_metrics: bool = False) -> str:
    """Returns the token itself, which cannot be shown again."""
    token = f"ladder_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(
        user=user,
        name=name,
        prefix=token[:12],
        digest=_digest(token),
        is_for_metrics=is_for_metrics,
    )
    return token


def revoke_token(user: User, token_id: int) -> bool:
    """False if the user has no such token."""
    deleted, _ = user.api_tokens.filter(id=token_id).delete()
    return deleted > 0


def find_owner(token: str) -> User | None:
    """The user as whom the token acts. One for metrics acts as nobody."""
    stored = find_token(token)
    return stored.user if stored and not stored.is_for_metrics else None


def find_token(token: str) -> ApiToken | None:
    try:
        stored = ApiToken.objects.select_related("user").get(digest=_digest(token))
    except ApiToken.DoesNotExist:
        return None
    if not stored.user.is_active:
        return None
    now = timezone.now()
    if stored.last_used_at is None or abs(now - stored.last_used_at) > _USE_NOTED_EVERY:
        # A full disk must not stop reading.
        with suppress(OperationalError):
            ApiToken.objects.filter(id=stored.id).update(last_used_at=now)
    return stored


def _digest(token: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
