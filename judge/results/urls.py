"""The addresses of submissions and their results."""

from django.urls import path

from judge.results import views

_RESULT, _DIAGNOSIS = {"template": "results/outcome.html"}, {"template": "diagnosis/panel.html"}

urlpatterns = [
    path("submissions/", views.submission_list, name="submissions"),
    path("submissions/changes/seen/", views.dismiss_changes, name="changes_seen"),
    path("submissions/<int:submission_id>/", views.submission_detail, name="submission"),
    path("submissions/<int:submission_id>/result/", views.submission_part, _RESULT),
    path("submissions/<int:submission_id>/diagnosis/", views.submission_part, _DIAGNOSIS),
    path("runs/<int:run_id>/result/", views.run_result),
]
