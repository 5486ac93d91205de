"""The addresses below /accounts/ that allauth serves.

Of each provider only logging in is offered, and not allauth's other ways in, such as by a token.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import views as account_views
from allauth.socialaccount import views as provider_views
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.helpers import render_authentication_error
from csp.decorators import csp_update
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import URLPattern, include, path, re_path
from django.utils.module_loading import import_string

from judge.accounts import rate_limits
from judge.accounts.mail_views import AskForResetLink, VerifyAddress

_View = Callable[..., HttpResponseBase]

_with_provider_buttons = csp_update({"form-action": settings.PROVIDER_FORM_DESTINATIONS})


def _limited(signup: _View) -> _View:
    @wraps(signup)
    def view(request: HttpRequest) -> HttpResponseBase:
        if request.method not in ("POST", "PUT") or request.user.is_authenticated:
            return signup(request)
        counted = rate_limits.count_signup(request)
        response = signup(request)
        if not request.user.is_authenticated:
            rate_limits.take_back(counted)
        return response

    return view


def _provider_view(name: str, view_name: str) -> _View:
    def view(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        if name not in settings.SOCIALACCOUNT_PROVIDERS:
            raise Http404
        inner: _View = import_string(f"allauth.socialaccount.providers.{name}.views.{view_name}")
        try:
            return inner(request, **arguments)
        # allauth lets these through when a provider is down, or its answer lacks a part.
        except (OSError, KeyError, ValueError) as error:
            provider = get_adapter().get_provider(request, name)
            failure: HttpResponseBase = render_authentication_error(
                request, provider, exception=error
            )
            return failure

    return view


def _provider_routes(name: str, folder: str, prefix: str) -> list[URLPattern]:
    login = _with_provider_buttons(_provider_view(name, f"{prefix}login"))
    callback = _provider_view(name, f"{prefix}callback")
    return [
        re_path(f"^{folder}/login/$", login, name=f"{name}_login"),
        re_path(f"^{folder}/login/callback/$", callback, name=f"{name}_callback"),
    ]


urlpatterns = [
    # These four stand before allauth's own routes to the same views.
    path("login/", _with_provider_buttons(account_views.login), name="account_login"),
    path("signup/", _with_provider_buttons(_limited(account_views.signup)), name="account_signup"),
    path("password/reset/", AskForResetLink.as_view()),
    re_path(r"^confirm-email/(?P<key>[-:\w]+)/$", VerifyAddress.as_view()),
    path("", include("allauth.account.urls")),
    path(
        "providers/",
        _with_provider_buttons(provider_views.connections),
        name="socialaccount_connections",
    ),
    path("providers/signup/", _limited(provider_views.signup), name="socialaccount_signup"),
    path(
        "providers/cancelled/", provider_views.login_cancelled, name="socialaccount_login_cancelled"
    ),
    *_provider_routes("github", "github", "oauth2_"),
    *_provider_routes("google", "google", "oauth2_"),
    *_provider_routes("openid_connect", "(?P<provider_id>oidc)", ""),
]
