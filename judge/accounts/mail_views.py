"""allauth's pages for asking for a reset link and for verifying an address, held to our rules."""

from typing import Any

from allauth.account import views
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailConfirmationHMAC
from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpRequest
from django.shortcuts import redirect, render

from judge.accounts.mail import MailError
from judge.accounts.rate_limits import count_reset_mail


class AskForResetLink(views.PasswordResetView):  # type: ignore[misc]
    def dispatch(self, request: HttpRequest) -> Any:
        if not settings.HAS_MAIL_SERVER:
            return render(request, "account/password_reset_by_admin.html")
        return super().dispatch(request)

    def form_valid(self, form: Form) -> Any:
        count_reset_mail(self.request, form.cleaned_data["email"])
        try:
            get_adapter().send_reset_link(form.cleaned_data["email"])
        except MailError:
            form.add_error(
                None, "The mail could not be sent. Try again later, or ask an admin for a link."
            )
            return self.form_invalid(form)
        return redirect(self.get_success_url())


class VerifyAddress(views.ConfirmEmailView):  # type: ignore[misc]
    """It takes the account's login as well as the link. Otherwise a stranger who got the link
    through a mistyped address could verify it, and then reset the password."""

    def dispatch(self, request: HttpRequest, key: str) -> Any:
        confirmation = EmailConfirmationHMAC.from_key(key)
        if confirmation and not request.user.is_authenticated:
            return redirect_to_login(request.path)
        if confirmation and confirmation.email_address.user_id != request.user.pk:
            return render(request, self.template_name, {"is_for_another": True}, status=403)
        if not confirmation:
            return render(request, self.template_name)
        return super().dispatch(request, key=key)
