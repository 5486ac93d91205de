"""allauth's forms, with Ladder's words."""

from typing import Any

from allauth.account import forms
from django.urls import reverse
from django.utils.html import format_html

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


class AddEmailForm(Reworded, forms.AddEmailForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(Reworded, forms.ChangePasswordForm):  # type: ignore[misc]
    pass


class ResetPasswordForm(Reworded, forms.ResetPasswordForm):  # type: ignore[misc]
    pass


class ResetPasswordKeyForm(Reworded, forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass
