"""The rows are as commit 6e779ba stored them for the addition problem, with `state` unpacked."""

import json
import zlib
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.urls import reverse

from problems.store.loading import newest_revision
from problems.store.storing import store_package
from submissions.intake.submitting import submit
from submissions.models import Job, Operation
from submissions.operations.hardening import Harden
from submissions.queue.leases import enqueue
from tests.support import addition
from tests.support.background import work_off

ROWS = json.loads(Path(__file__).with_name("stored_at_6e779ba.json").read_text())


@pytest.fixture
def restore(admin_user):
    def restore(problem, name, kind=None, **state_changes):
        columns = dict(ROWS[name])
        (state,) = columns.pop("state")
        operation = Operation.objects.create(
            **columns,
            problem=problem,
            user=admin_user,
            kind=kind or name.split()[1],
            state=zlib.compress(json.dumps([state | state_changes]).encode()),
            finished_at=admin_user.date_joined if name.startswith("finished") else None,
        )
        import_module("submissions.migrations.0008_waiting_cases").convert(apps, None)
        if not operation.is_finished:
            enqueue(Job.Kind.OPERATION, operation.id, admin_user.id, "", Job.Priority.LONG)
        return operation

    return restore


def summary_at_the_end(operation):
    work_off()
    operation.refresh_from_db()
    assert operation.stage == Operation.Stage.DONE, operation.summary
    return operation.summary


@pytest.mark.parametrize(
    ("kind", "report"),
    [("verify", "matrix"), ("harden", "offer"), ("challenge", "offer"), ("rejudge", "changes")],
)
def test_a_finished_one_shows_its_report(admin_client, problem, restore, kind, report):
    operation = restore(problem, f"finished {kind}")
    page = admin_client.get(reverse("admin:authoring_operation", args=[operation.id]))
    assert (page.context["report_name"], page.context["is_current"]) == (report, True)


def test_the_cases_that_hardening_offered_can_be_added(problem, restore):
    offered = ROWS["finished harden"]["state"][0]["cases"]
    assert Harden(restore(problem, "finished harden")).add_offered().added == len(offered) > 0


@pytest.mark.parametrize(
    ("kind", "summary"),
    [
        ("verify", "Every check passed."),
        ("answer", "The reference solution gives another answer for no case."),
        ("upload", "Added 3 cases from more.csv."),
        pytest.param("harden", "Of 6 mutants, the cases killed 6 before", marks=pytest.mark.slow),
        pytest.param("challenge", "Broke 0 of 1 accepted submission.", marks=pytest.mark.slow),
    ],
)
def test_a_half_done_one_goes_on(problem, restore, kind, summary):
    assert summary_at_the_end(restore(problem, f"half_done {kind}")).startswith(summary)


def test_a_half_done_publishing_goes_on(restore):
    problem = store_package(addition.package(), publish=False)
    summary_at_the_end(restore(problem, "half_done verify", kind="publish"))
    problem.refresh_from_db()
    assert newest_revision(problem).number == 1


def test_a_half_done_rejudge_goes_on(learner, problem, restore):
    submission = submit(learner.id, "add", "python", addition.RIGHT)
    work_off()
    ids = {"revision_id": problem.published_revision_id, "last_id": submission.id}
    summary = summary_at_the_end(restore(problem, "half_done rejudge", **ids))
    assert summary == "Rejudged 1 submission on revision 1; 0 verdicts changed."
