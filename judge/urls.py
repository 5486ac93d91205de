"""Every route of the site."""

from importlib import import_module

from allauth.account.decorators import secure_admin_login
from django.contrib.admin import site
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path
from ninja import NinjaAPI

from judge.api.authentication import SIGNED_IN
from judge.api.errors import add_error_handlers
from judge.api.parsing import CountingParser
from judge.kept_forms.views import discard

_ADMIN_SCREENS = (
    "accounts.admin",
    "lessons.admin.model_admin",
    "authoring.model_admin",
    "authoring.revisions",
    "results.admin",
)

# Here, and not as Django starts, so that workers do not carry the admin's screens.
for screens in _ADMIN_SCREENS:
    import_module(f"judge.{screens}")
site.site_header = site.site_title = "Ladder admin"
# allauth's page has the rate limit, so there is no second place to try passwords.
site.login = secure_admin_login(site.login)  # type: ignore[method-assign]

# Ninja's page of docs would load its scripts from a third party.
api = NinjaAPI(
    title="Ladder",
    version="1",
    urls_namespace="api",
    auth=SIGNED_IN,
    docs_url=None,
    parser=CountingParser(),
)
api.add_router("", "judge.workspace.drafts_api.router")
api.add_router("", "judge.workspace.problems_api.router")
api.add_router("", "judge.progress.api.router")
api.add_router("", "judge.study.api.router")
api.add_router("", "judge.results.api.router")
api.add_router("", "judge.explanations.api.router")
add_error_handlers(api)

handler400 = "judge.request_limits.answers.bad_request"

urlpatterns = [
    # Browsers ask for this wherever they have read no link to an icon, as in a reply of the API.
    path("favicon.ico", lambda _: redirect(static("favicon.svg"))),
    path("api/v1/", api.urls),
    path("", include("judge.hosting.monitoring.urls")),
    path("admin/kept-forms/<uuid:form_id>/", site.admin_view(discard), name="discard_kept_form"),
    # The admin's own form would let the old password be guessed without limit.
    path("admin/password_change/", site.admin_view(lambda _: redirect("account_change_password"))),
    path("admin/", site.urls),
    path("accounts/", include("judge.accounts.urls")),
    path("", include("judge.today.urls")),
    path("", include("judge.workspace.urls")),
    path("", include("judge.study.urls")),
    path("", include("judge.lists.urls")),
    path("", include("judge.results.urls")),
    path("", include("judge.stepping.urls")),
    path("", include("judge.explanations.urls")),
    path("", include("judge.progress.urls")),
    path("", include("judge.lessons.urls")),
    path("", include("judge.lab.urls")),
]
