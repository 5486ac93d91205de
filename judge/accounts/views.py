"""The account's pages that allauth lacks: time zone, API tokens, and export and deletion."""

from typing import Any, cast

from allauth.account.adapter import get_adapter
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from judge.accounts.deletion import delete_account
from judge.accounts.export import export_response
from judge.accounts.time_zones import zone_names
from judge.users.models import ApiToken, User
from judge.users.tokens import create_token, revoke_token
from submissions.intake.refusals import RefusedError


def _zone_choices() -> list[tuple[str, str]]:
    named = [(name, name.replace("_", " ")) for name in sorted(zone_names())]
    return [("", "Follow my browser"), *named]


class TimeZoneForm(forms.Form):
    time_zone = forms.ChoiceField(choices=_zone_choices, required=False)


class DeletionForm(forms.Form):
    username = forms.CharField(
        label="Type your username to confirm", widget=forms.TextInput({"autocomplete": "off"})
    )
    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user
        if not user.has_usable_password():
            del self.fields["password"]

    def clean_username(self) -> None:
        if self.cleaned_data["username"].casefold() != self.user.username.casefold():
            raise forms.ValidationError("That is not your username.")

    def clean_password(self) -> None:
        # Wrong guesses count towards the limit on failed logins.
        if not get_adapter().reauthenticate(self.user, self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


@login_required
@never_cache
def time_zone(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    data = request.POST if request.method == "POST" else None
    form = TimeZoneForm(data, initial={"time_zone": user.time_zone})
    if form.is_valid():
        User.objects.filter(id=user.pk).update(time_zone=form.cleaned_data["time_zone"])
        messages.success(request, "Your time zone is saved.")
        return redirect("time_zone")
    return render(request, "account/time_zone.html", {"form": form})


@sensitive_post_parameters("password")
@login_required
@never_cache
def own_data(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = DeletionForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            delete_account(user)
        except RefusedError as error:
            form.add_error(None, str(error))
        else:
            logout(request)
            return render(request, "account/deleted.html", {"owner": user.storage_key})
    return render(request, "account/own_data.html", {"form": form})


@require_safe
@login_required
def export(request: HttpRequest) -> HttpResponseBase:
    return export_response(cast(User, request.user))


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ["name"]
        help_texts = {"name": "Where you will use it, such as “laptop”."}


@login_required
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = TokenForm(request.POST if request.method == "POST" else None)
    new_token = ""
    if form.is_valid():
        # No redirect follows: the token would have to be stored to survive it.
        new_token = create_token(user, form.cleaned_data["name"])
        form = TokenForm()
    context = {"form": form, "new_token": new_token, "tokens": user.api_tokens.all()}
    return render(request, "account/tokens.html", context)


@require_POST
@login_required(redirect_field_name=None)
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    if revoke_token(cast(User, request.user), token_id):
        messages.success(request, "The token is revoked.")
    else:
        messages.warning(request, "You have no such token. It may be revoked already.")
    return redirect("tokens")
