import pytest
from django.contrib import admin
from django.urls import reverse

from judge.users.tokens import create_token
from problems.models import Revision
from submissions.intake.submitting import submit
from submissions.models import Job, Submission


@pytest.fixture
def submission(learner, problem):
    create_token(learner, "laptop")
    return submit(learner.id, "add", "python", "<script>alert(1)</script>")


def screen(row, action="change"):
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_{action}", args=[row.pk])


def test_every_screen_opens_and_shows_text_as_text(admin_client, submission):
    assert admin_client.get("/admin/").status_code == 200
    assert len(admin.site._registry) >= 6
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert admin_client.get(listing, {"q": "a"}).status_code == 200
        for row in model.objects.all()[:1]:
            reply = admin_client.get(screen(row))
            assert reply.status_code == 200
            assert "<script>alert" not in reply.text
    assert "&lt;script&gt;alert" in admin_client.get(screen(submission)).text


def test_revisions_and_submissions_are_read_only(admin_client, submission):
    revision = Revision.objects.get()
    for row in (revision, revision.cases.first(), submission):
        assert admin_client.post(screen(row)).status_code == 403
        assert admin_client.post(screen(row, "delete"), {"post": "yes"}).status_code == 403


def test_a_user_is_deleted_with_their_work(admin_client, learner, submission):
    assert admin_client.post(screen(learner, "delete"), {"post": "yes"}).status_code == 302
    assert not Submission.objects.exists()
    assert not Job.objects.exists()


def test_a_learner_is_kept_out(client, learner, problem):
    case = screen(problem.published_revision.cases.last())
    assert client.get(case, follow=True).request["PATH_INFO"] == "/accounts/login/"
    client.force_login(learner)
    assert client.get(case, follow=True).status_code == 403
