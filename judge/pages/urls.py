"""The addresses of the pages."""

from django.urls import path
from django.views.generic import RedirectView

from judge.pages.page_owner import current_login
from judge.pages.views import (
    account,
    dashboard,
    own_progress,
    problem_files,
    problem_list,
    study,
    submissions,
    tokens,
    verdict_changes,
    workspace,
)

urlpatterns = [
    path("", problem_list.problem_list, name="problems"),
    path("problems/", RedirectView.as_view(pattern_name="problems", query_string=True)),
    path("problems/<slug:slug>/", workspace.workspace, name="workspace"),
    path("problems/<slug:slug>/standing/", workspace.standing, name="standing"),
    path("problems/<slug:slug>/pictures/<path:name>", problem_files.picture, name="picture"),
    path("problems/<slug:slug>/attachments/<name>", problem_files.attachment, name="attachment"),
    path("problems/<slug:slug>/progress/", own_progress.change, name="change_progress"),
    path("problems/<slug:slug>/note/", own_progress.note, name="note"),
    path("problems/<slug:slug>/study/", study.study_page, name="study"),
    path("problems/<slug:slug>/study/editorial/", study.editorial, name="editorial"),
    path("problems/<slug:slug>/study/hints/<int:number>/", study.take_help, name="open_hint"),
    path("problems/<slug:slug>/study/give-up/", study.take_help, name="give_up"),
    path("problems/<slug:slug>/drawing/", study.drawing, name="drawing"),
    path("progress/", dashboard.dashboard, name="dashboard"),
    path("reviews/", dashboard.reviews, name="reviews"),
    path("submissions/", submissions.submission_list, name="submissions"),
    path("submissions/changes/seen/", verdict_changes.dismiss, name="changes_seen"),
    path("submissions/<int:submission_id>/", submissions.submission_detail, name="submission"),
    path("submissions/<int:submission_id>/result/", submissions.submission_result),
    path("submissions/<int:submission_id>/diagnosis/", submissions.submission_diagnosis),
    path("runs/<int:run_id>/result/", submissions.run_result),
    path("accounts/current/", current_login),
    path("accounts/time-zone/", account.time_zone, name="time_zone"),
    path("accounts/data/", account.own_data, name="own_data"),
    path("accounts/data/export/", account.export, name="export"),
    path("accounts/tokens/", tokens.tokens, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_token"),
]
