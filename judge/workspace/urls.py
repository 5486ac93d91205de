"""The addresses of the problems."""

from django.urls import path

from judge.workspace import problem_files, problem_list, views

urlpatterns = [
    path("problems/", problem_list.problem_list, name="problems"),
    path("problems/<slug:slug>/", views.workspace, name="workspace"),
    path("problems/<slug:slug>/standing/", views.standing, name="standing"),
    path("problems/<slug:slug>/pictures/<path:name>", problem_files.picture, name="picture"),
    path("problems/<slug:slug>/attachments/<name>", problem_files.attachment, name="attachment"),
]
