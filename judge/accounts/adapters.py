"""Ladder's rules for signing up and logging in, at the points where allauth asks for them."""

import logging
from typing import Any

from allauth.account.utils import filter_users_by_email, filter_users_by_username
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from judge.accounts import rate_limits
from judge.accounts.mail import MailingAdapter, remind_to_verify
from judge.users.models import User

logger = logging.getLogger(__name__)


class AccountAdapter(MailingAdapter):
    error_messages = MailingAdapter.error_messages | {
        "email_taken": "An account has this address already. If that is not your account, leave "
        "this empty, and add the address afterwards under Account, Email."
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.SIGNUP == "open")

    def authenticate(self, request: HttpRequest, **credentials: str) -> User | None:
        counted = rate_limits.count_password_guess(request, _accounts_meant(credentials))
        user: User | None = super().authenticate(request, **credentials)
        if user:
            rate_limits.take_back(counted)
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        rate_limits.note_login(request, user.pk)

    def post_login(self, request: HttpRequest, user: User, *, signup: bool, **more: Any) -> Any:
        if not signup:
            remind_to_verify(request, user)
        return super().post_login(request, user, signup=signup, **more)


def _accounts_meant(credentials: dict[str, str]) -> set[rate_limits.Account]:
    """Every account whose password may be tried, so that another spelling buys no more guesses."""
    names = {credentials[kind] for kind in ("username", "email") if credentials.get(kind)}
    found: set[rate_limits.Account] = {
        user.pk
        for name in names
        for user in (*filter_users_by_username(name), *filter_users_by_email(name))
    }
    return found or {" ".join(sorted(names)).casefold()}


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultSocialAccountAdapter.error_messages | {
        "no_password": "This is your only way to log in. Set a password first."
    }

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return settings.SIGNUP == "open" or sociallogin.account.provider == settings.SIGNUP

    def populate_user(
        self, request: HttpRequest, sociallogin: SocialLogin, data: dict[str, Any]
    ) -> User:
        """An address that the provider has not verified is dropped: it may be a stranger's."""
        verified = [each for each in sociallogin.email_addresses if each.verified]
        sociallogin.email_addresses = sorted(verified, key=lambda each: not each.primary)
        email = sociallogin.email_addresses[0].email if verified else ""
        username = data.get("username") or email.partition("@")[0]
        user: User = super().populate_user(
            request, sociallogin, data | {"email": email, "username": username}
        )
        return user

    def validate_disconnect(self, account: SocialAccount, accounts: Any) -> None:
        """allauth would count on a provider that the site no longer offers."""
        offered = [provider.sub_id for provider in self.list_providers(self.request)]
        others = accounts.filter(provider__in=offered).exclude(pk=account.pk)
        if account.provider not in offered:
            raise ValidationError("This site no longer offers that provider.")
        if not (others.exists() or account.user.has_usable_password()):
            raise self.validation_error("no_password")

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, exception: Exception | None = None, **_: Any
    ) -> None:
        if exception:
            cause = exception.__cause__ or ""
            logger.warning("Logging in with %s failed: %r %s", provider.name, exception, cause)
