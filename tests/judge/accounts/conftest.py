"""Fixtures for tests of a learner's data as a whole."""

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission

from judge.users.tokens import create_token
from submissions.drafts.versions import save_draft
from submissions.intake.submitting import start_run
from submissions.judging.traces import store_traces
from submissions.judging.verdict_changes import note_change
from submissions.models import Diagnosis, GrowthMeasurement, LineSearch, Operation
from submissions.own_lists.changing import add_problem, create_list
from submissions.planning.models import StudyPlan
from submissions.progress.lessons.models import record_right_answers
from submissions.progress.notes import save_note
from submissions.progress.reviews import start_review
from tests.support.practice import Practice


@pytest.fixture
def fill(problem):
    """Gives a user a row in every table. What they write holds their name."""

    def fill_tables(user):
        name, practice = user.username, Practice(user, problem)
        EmailAddress.objects.create(user=user, email=f"{name}@example.com")
        SocialAccount.objects.create(user=user, provider="github", uid=name)
        create_token(user, name)
        user.groups.add(Group.objects.create(name=name))
        user.user_permissions.add(Permission.objects.first())
        failed = practice.fail(source=f"# {name}")
        Diagnosis.objects.create(judging=failed, trap="minus")
        LineSearch.objects.create(judging=failed)
        GrowthMeasurement.objects.create(judging=failed)
        note_change(practice.solve().submission, "wrong_answer", "accepted", "A case was removed.")
        start_review(*practice.ids)
        practice.solve()
        save_note(*practice.ids, f"{name}'s 🐍 note", 0)
        save_draft(*practice.ids, "python", f"# {name}'s draft")
        add_problem(create_list(user.id, name), problem.id)
        record_right_answers(user.id, "sums", {name: "2"})
        StudyPlan.objects.create(user=user)
        store_traces(start_run(user.id, "add", "python", f"# {name}", is_traced=True), "[]")
        Operation.objects.create(user=user, problem=problem, kind="verify")
        LogEntry.objects.log_actions(user.id, [problem], CHANGE)

    return fill_tables
