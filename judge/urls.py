"""Every route of the site."""

from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path

from judge.admin import site
from judge.api.root import api
from judge.health import healthz
from judge.kept_forms.views import discard

handler400 = "judge.intake.answers.bad_request"

urlpatterns = [
    path("healthz", healthz),
    # Browsers ask for this wherever they have read no link to an icon, as in a reply of the API.
    path("favicon.ico", lambda _: redirect(static("favicon.svg"))),
    path("api/v1/", api.urls),
    path("", include("judge.monitoring.urls")),
    path("admin/kept-forms/<uuid:form_id>/", site.admin_view(discard), name="discard_kept_form"),
    # The admin's own form would let the old password be guessed without limit.
    path("admin/password_change/", site.admin_view(lambda _: redirect("account_change_password"))),
    path("admin/", site.urls),
    path("accounts/", include("judge.accounts.urls")),
    path("", include("judge.pages.urls")),
    path("", include("judge.pages.learning.urls")),
    path("", include("judge.pages.lab.urls")),
]
