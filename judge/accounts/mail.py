"""The mail that a site sends: links that verify an address, and links that reset a password."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse

from judge.accounts.passwords import password_link
from judge.accounts.rate_limits import count_verification_mail
from judge.config.database import release_connection
from judge.users.models import User

logger = logging.getLogger(__name__)


class MailError(Exception):
    """The mail server is down, silent or unwilling. The log has the cause."""


class MailingAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        release_connection()
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:
            logger.error("Mail cannot be sent through EMAIL_URL: %r", error)
            raise MailError from error

    def send_reset_link(self, email: str) -> None:
        """Only to a verified address: anyone can type a stranger's into their own account."""
        addresses = EmailAddress.objects.filter(verified=True, user__is_active=True)
        if address := addresses.filter(email=email.lower()).first():
            link = password_link(address.user, site_url(self.request))
            context = {"username": address.user.username, "password_reset_url": link}
            self.send_password_reset_mail(address.user, address.email, context)

    def send_confirmation_mail(
        self, request: HttpRequest, emailconfirmation: Any, signup: bool
    ) -> None:
        """A failure is only told, as the account or the address is stored by now."""
        if not settings.HAS_MAIL_SERVER:
            return
        email = emailconfirmation.email_address.email
        try:
            count_verification_mail(request, emailconfirmation.email_address.user_id, email)
            super().send_confirmation_mail(request, emailconfirmation, signup)
        except ImmediateHttpResponse:
            _tell_unsent(request, email, "Too many were asked for. Try again in an hour")
        except MailError:
            _tell_unsent(request, email, "The mail server did not take it. Try again later")
        else:
            messages.info(request, f"To verify {email}, open the link that was just sent to it.")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return site_url(request) + reverse("account_confirm_email", args=[emailconfirmation.key])


def site_url(request: HttpRequest) -> str:
    """The request's host is the sender's to choose, so LADDER_URL comes first."""
    return settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")


def remind_to_verify(request: HttpRequest, user: User) -> None:
    verified = EmailAddress.objects.filter(user=user, verified=True)
    if settings.HAS_MAIL_SERVER and user.email and not verified.exists():
        messages.info(
            request,
            f"Verify {user.email} under Account, Email, so that it can reset your password.",
        )


def _tell_unsent(request: HttpRequest, email: str, why: str) -> None:
    messages.warning(request, f"No link to verify {email} was sent. {why}, under Account, Email.")
