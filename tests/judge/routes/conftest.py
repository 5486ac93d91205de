"""A site with one of everything, and the five people who walk it."""

from dataclasses import asdict

import pytest
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType

from judge.management.commands.token import _STAFF_PERMISSIONS
from judge.users.models import User
from judge.users.tokens import create_token
from problems.analysis.line.findings import Mend
from problems.lessons.models import Lesson, StudyList
from problems.models import Blob, StoredCase
from problems.store.storing import store_package
from submissions.drafts.versions import save_draft
from submissions.intake.submitting import start_run
from submissions.models import Diagnosis, GrowthMeasurement, LineSearch, Operation, Run, Status
from submissions.own_lists.changing import add_problem, create_list
from submissions.progress.notes import save_note
from tests.support import addition
from tests.support.practice import Practice
from tests.support.sample_material import LESSON, STUDY

# It is in all that the learner wrote.
PRIVATE = "for-the-learner-alone"
FILES = {"pictures": {"plan.svg": b"<svg/>"}, "attachments": {"tool.txt": b"A tool."}}


@pytest.fixture
def people(db, learner):
    staff = User.objects.create_user("sam", is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(_STAFF_PERMISSIONS))
    found = {
        "learner": learner,
        "other": User.objects.create_user("otto"),
        "staff": staff,
        "admin": User.objects.create_superuser("root"),
    }
    for user in found.values():
        user.set_password("seven rungs up")
        user.save()
    return {"stranger": None, **found}


@pytest.fixture
def ids(people, settings):
    settings.CATALOGUE = ["none"]
    learner = people["learner"]
    package = addition.package(study=STUDY | {"drawing": "board"}, **FILES)
    problem = store_package(package, publish=True)
    store_package(addition.package(slug="unseen", **FILES), publish=False)
    shown = {"title": "Sums", "is_published": True}
    lesson = Lesson.objects.create(slug="sums", text=LESSON, **shown)
    track = StudyList.objects.create(slug="track", text="add\nlesson: sums", **shown)
    for model in (Lesson, StudyList):
        model.objects.create(slug="unseen", title="Unseen", text="add")

    practice = Practice(learner, problem)
    judging = practice.fail(source=f"# {PRIVATE}")
    Diagnosis.objects.create(judging=judging, is_finished=True, explanation=PRIVATE)
    mend = asdict(Mend(1, PRIVATE, 1, PRIVATE, ""))
    LineSearch.objects.create(judging=judging, is_finished=True, report={"mend": mend})
    GrowthMeasurement.objects.create(judging=judging, is_finished=True, report={"reason": PRIVATE})
    practice.solve()
    save_note(*practice.ids, PRIVATE, 0)
    save_draft(*practice.ids, "python", f"# {PRIVATE}")
    run = start_run(learner.id, "add", "python", f"# {PRIVATE}", is_traced=True)
    Run.objects.update(status=Status.FINISHED, verdict="compile_error", message=PRIVATE)
    create_token(learner, PRIVATE)
    own_list = create_list(learner.id, PRIVATE)
    add_problem(own_list, problem.id)
    export = Operation.objects.create(
        user=people["admin"],
        problem=problem,
        kind="export",
        file=Blob.objects.first(),
        finished_at=run.created_at,
    )
    return {
        "learner": learner.id,
        "problem": problem.id,
        "problem_type": ContentType.objects.get_for_model(problem).id,
        "revision": problem.published_revision_id,
        "case": StoredCase.objects.first().id,
        "submission": judging.submission_id,
        "run": run.id,
        "token": learner.api_tokens.get().id,
        "group": Group.objects.create(name="teachers").id,
        "lesson": lesson.id,
        "list": track.id,
        "own_list": own_list.id,
        "operation": export.id,
    }
