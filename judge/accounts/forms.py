"""allauth's forms, with Ladder's words."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from allauth.account.fields import PasswordField
from allauth.core import context
from allauth.socialaccount import forms as provider_forms
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from judge.accounts.rate_limits import forget_guesses
from judge.users.models import User

_PASSWORD_RULES = "At least 8 characters; not only digits, a common password or your own name."
_LABELS = {
    "login": "Username or email",
    "remember": "Keep me logged in",
    "oldpassword": "Current password",
}


class Reworded:
    """`password_label` names the password that is being chosen."""

    fields: dict[str, Any]
    password_label = "New password"

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        labels = _LABELS | {
            "password1": self.password_label,
            "password2": f"{self.password_label} again",
        }
        forgotten = format_html(
            '<a href="{}">Forgot your password?</a>', reverse("account_reset_password")
        )
        notes = {"password1": _PASSWORD_RULES, "password": forgotten, "oldpassword": forgotten}
        for name, field in self.fields.items():
            # The placeholders only repeat the labels.
            field.widget.attrs.pop("placeholder", None)
            field.label = labels.get(name, field.label)
            field.help_text = notes.get(name, field.help_text)


class LoginForm(Reworded, forms.LoginForm):  # type: ignore[misc]
    pass


class SignupForm(Reworded, forms.SignupForm):  # type: ignore[misc]
    password_label = "Password"


class ProviderSignupForm(Reworded, provider_forms.SignupForm):  # type: ignore[misc]
    def clean(self) -> Any:
        account = self.sociallogin.account
        # The same form may have been sent from another browser meanwhile.
        if SocialAccount.objects.filter(provider=account.provider, uid=account.uid).exists():
            name = self.sociallogin.provider.name
            raise ValidationError(f"You have an account already. Log in with {name}.")
        return super().clean()

    def validate_unique_email(self, value: str) -> str:
        try:
            return str(super().validate_unique_email(value))
        except ValidationError:
            raise ValidationError(
                "An account has this address already. If it is yours, log in to it and connect "
                f"{self.sociallogin.provider.name} on its Account page. If not, leave this empty."
            ) from None


class ChecksCurrentPassword:
    user: User
    cleaned_data: dict[str, Any]

    def clean_oldpassword(self) -> str:
        password: str = self.cleaned_data["oldpassword"]
        # Wrong guesses count towards the limit on failed logins.
        if not get_adapter().reauthenticate(self.user, password):
            raise get_adapter().validation_error("enter_current_password")
        return password


class AddEmailForm(Reworded, ChecksCurrentPassword, forms.AddEmailForm):  # type: ignore[misc]
    """An address can reset the password, so a login that was left open is not enough to add one."""

    oldpassword = PasswordField(autocomplete="current-password")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if not self.user.has_usable_password():
            del self.fields["oldpassword"]


class ChangePasswordForm(Reworded, ChecksCurrentPassword, forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class SetPasswordForm(Reworded, forms.SetPasswordForm):  # type: ignore[misc]
    pass


class ResetPasswordForm(Reworded, forms.ResetPasswordForm):  # type: ignore[misc]
    pass


class ResetPasswordKeyForm(Reworded, forms.ResetPasswordKeyForm):  # type: ignore[misc]
    def save(self) -> None:
        _recover_account(context.request, self.user)
        super().save()


def _recover_account(request: HttpRequest, user: User) -> None:
    """Call it before the password is set. Whoever had the account may have kept a way in."""
    forget_guesses(request, user.pk)
    if SocialAccount.objects.filter(user=user).delete()[0]:
        messages.warning(
            request, "Logging in through other sites is now off. Connect them again under Account."
        )
    if user.api_tokens.exists():
        messages.warning(request, "Your API tokens are revoked. Make new ones under Account.")
