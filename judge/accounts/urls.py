"""The addresses of a user's account, below /accounts/."""

from django.urls import include, path

from judge.accounts import views
from judge.ui.page_owner import current_login

urlpatterns = [
    path("", include("judge.accounts.allauth_urls")),
    path("current/", current_login),
    path("time-zone/", views.time_zone, name="time_zone"),
    path("data/", views.own_data, name="own_data"),
    path("data/export/", views.export, name="export"),
    path("tokens/", views.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", views.revoke, name="revoke_token"),
]
