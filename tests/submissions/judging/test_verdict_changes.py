from dataclasses import replace

import pytest

from problems.definition.case import CaseData
from problems.store.revision_changes import explain_changes
from problems.store.storing import store_package
from problems.styles.comparison import Comparison
from sandbox.isolation.limits import Limits
from submissions.judging.verdict_changes import note_change, notices_for
from tests.support import addition

TASK, CASES = addition.package().task, addition.package().cases


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"cases": CASES[:2]}, "2 test cases were removed."),
        (
            {"cases": (*CASES[:3], replace(CASES[3], data=CaseData(b"5\n7\n", b"13\n")))},
            "1 test case was corrected.",
        ),
        (
            {"task": replace(TASK, limits=Limits(0.5), comparison=Comparison("any_order"))},
            "The time limit went from 1 to 0.5 s; the way that answers are compared was changed.",
        ),
        ({"task": replace(TASK, rules="")}, "The rules that check"),
        ({"cases": (*CASES[:3], replace(CASES[3], name="d"))}, "The cases and limits are the same"),
    ],
)
def test_the_reason_is_what_differs_between_the_revisions(problem, changes, reason):
    old = problem.published_revision
    new = store_package(addition.package(**changes), publish=True).published_revision
    assert explain_changes(old, new).startswith(reason)


def test_a_lost_solve_is_not_buried_by_later_changes(practice, learner):
    lost = practice.fail().submission
    note_change(lost, "accepted", "wrong_answer", "First.")
    note_change(lost, "wrong_answer", "runtime_error", "Second.")
    for _ in range(6):
        note_change(practice.fail().submission, "runtime_error", "wrong_answer", "Second.")
    (notice,) = notices_for(learner.id)
    first = notice.changes[0]
    assert (first.before, first.after, first.reason) == (
        "accepted",
        "runtime_error",
        "First. Second.",
    )
    assert (notice.is_solve_lost, notice.unlisted) == (True, 2)
    practice.solve()
    assert not notices_for(learner.id)[0].is_solve_lost


def test_dismissing_takes_only_ones_own_and_what_was_shown(practice, learner, client, admin_client):
    note_change(practice.fail().submission, "accepted", "wrong_answer", "Shown.")
    (notice,) = notices_for(learner.id)
    form = {"problem": notice.problem.pk, "until": notice.until.isoformat(), "next": "/progress/"}
    note_change(practice.fail().submission, "accepted", "wrong_answer", "Later.")

    elsewhere = admin_client.post("/submissions/changes/seen/", form | {"next": "//example.com/"})
    assert elsewhere.url == "/submissions/"
    assert notices_for(learner.id)[0].reasons == ["Later.", "Shown."]
    client.force_login(learner)
    assert client.post("/submissions/changes/seen/", form).url == "/progress/"
    assert notices_for(learner.id)[0].reasons == ["Later."]
