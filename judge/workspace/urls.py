"""The addresses of the problems."""

from django.urls import path
from django.views.generic import RedirectView

from judge.workspace import problem_files, problem_list, views

urlpatterns = [
    path("", problem_list.problem_list, name="problems"),
    path("problems/", RedirectView.as_view(pattern_name="problems", query_string=True)),
    path("problems/<slug:slug>/", views.workspace, name="workspace"),
    path("problems/<slug:slug>/standing/", views.standing, name="standing"),
    path("problems/<slug:slug>/pictures/<path:name>", problem_files.picture, name="picture"),
    path("problems/<slug:slug>/attachments/<name>", problem_files.attachment, name="attachment"),
]
