"""Making and revoking one's own API tokens."""

from typing import cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from judge.users.models import ApiToken, User
from judge.users.tokens import create_token, revoke_token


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
