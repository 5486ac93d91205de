from dataclasses import replace

import pytest

from problems.store.storing import store_package
from sandbox.languages.signature import FunctionSignature, Parameter
from submissions.intake.availability import store_report
from submissions.intake.submitting import submit
from submissions.models import Diagnosis, Job, Judging, Progress, VerdictChange
from submissions.operations import rejudging
from tests.support import addition
from tests.support.background import claim, do_one, work_off

LONG, VERDICT = Job.Priority.LONG, Job.Priority.VERDICT
UNSIGNED = addition.solution("return a + abs(b)")
STRICTER = (addition.case("one", 1, 1, is_sample=True), addition.case("negative", 5, -2))


@pytest.fixture
def hand_in(learner, problem):
    def judged(source, language="python"):
        submission = submit(learner.id, "add", language, source)
        work_off(VERDICT)
        return submission

    return judged


@pytest.fixture
def start(admin_user):
    def publish_and_start(**changes):
        problem = store_package(addition.package(**{"cases": STRICTER, **changes}), publish=True)
        return rejudging.RejudgeSubmissions.start(admin_user.id, problem)

    return publish_and_start


def finish(operation):
    work_off(LONG)
    operation.refresh_from_db()
    return operation


def history(submission):
    columns = ("revision__number", "verdict", "total", "is_current")
    return list(submission.judgings.order_by("id").values_list(*columns))


def test_a_rejudge_runs_the_new_cases_keeps_history_and_corrects_progress(
    hand_in, start, admin_client
):
    lucky = hand_in(UNSIGNED)
    hand_in(addition.WRONG)
    assert Progress.objects.get().solved_at
    done = finish(start())
    assert done.summary == "Rejudged 2 submissions on revision 2; 1 verdict changed."
    assert history(lucky) == [(1, "accepted", 4, False), (2, "wrong_answer", 2, True)]
    assert Progress.objects.values_list("attempts", "solved_at").get() == (2, None)
    page = admin_client.get(f"/admin/problems/problem/operations/{done.id}/")
    assert "1 from accepted to wrong answer" in page.text

    finish(start(cases=STRICTER[:1]))
    assert Progress.objects.get().solved_at == lucky.created_at


def test_a_new_failure_is_diagnosed_and_an_old_one_keeps_its_diagnosis(hand_in, start):
    hand_in(addition.WRONG)
    work_off()
    hand_in(UNSIGNED)
    finish(start())
    states = Diagnosis.objects.values_list("judging__is_current", "is_finished")
    assert list(states) == [(True, True)] * 2


def test_a_new_submission_goes_before_a_rejudge(hand_in, start, monkeypatch):
    monkeypatch.setattr(rejudging, "_MOST_A_SLICE", 1)
    old = [hand_in(addition.RIGHT) for _ in range(3)]
    operation = start()
    do_one(LONG)
    do_one(LONG)
    new = hand_in(addition.RIGHT)
    assert history(new) == [(2, "accepted", 2, True)]
    assert [len(history(each)) for each in old] == [2, 1, 1]
    finish(operation)
    assert [len(history(each)) for each in (*old, new)] == [2, 2, 2, 1]


def test_a_submission_still_being_judged_on_old_cases_gets_one_verdict(learner, problem, start):
    submission = submit(learner.id, "add", "python", UNSIGNED)
    late = claim(VERDICT)
    late.perform(lambda done: None)
    finish(start())
    assert not late.finish()
    assert history(submission) == [(2, "wrong_answer", 2, True)]
    assert Progress.objects.values_list("attempts", "solved_at").get() == (1, None)


def test_a_broken_checker_takes_no_solve_away(hand_in, start):
    submission = hand_in(addition.RIGHT)
    task = replace(addition.package().task, rules="def check(args, expected, actual):\n    1 / 0")
    assert "the judge failed on them: 1" in finish(start(task=task)).notes[0]
    assert history(submission) == [(1, "accepted", 4, True), (2, "judge_error", 2, False)]
    assert Progress.objects.get().solved_at


def test_a_language_that_is_off_keeps_its_verdicts(hand_in, start):
    submission = hand_in(UNSIGNED)
    store_report("a worker", {"python": {"ok": False, "detail": "gone"}})
    assert "switched off: 1" in finish(start()).notes[0]
    assert len(history(submission)) == 1


def test_a_rejudge_stops_once_a_newer_revision_is_published(hand_in, start):
    submission = hand_in(UNSIGNED)
    operation = start()
    do_one(LONG)
    store_package(addition.package(), publish=True)
    assert "A newer revision" in finish(operation).summary
    assert len(history(submission)) == 1


def test_an_account_that_is_deleted_meanwhile_does_not_stop_it(hand_in, start, learner):
    hand_in(UNSIGNED)
    operation = start()
    do_one(LONG)
    work = claim(LONG)
    work.perform(lambda done: None)
    learner.delete()
    assert work.finish()
    assert finish(operation).stage == "done"
    assert not Judging.objects.exists()


def signed(name="add", parameters="ab", kind="int"):
    signature = FunctionSignature(name, tuple(Parameter(each, kind) for each in parameters), kind)
    return replace(addition.package().task, signature=signature, rules="")


@pytest.mark.parametrize(
    "task",
    [signed("total"), signed(parameters="ba"), replace(signed(), signature=None)],
    ids=["renamed", "reordered", "stdin"],
)
def test_a_submission_that_cannot_fit_the_new_signature_keeps_its_verdict(hand_in, start, task):
    submission = hand_in(UNSIGNED)
    done = finish(start(task=task))
    assert done.notes == ["Verdicts kept as they were written for another signature: 1"]
    assert history(submission) == [(1, "accepted", 4, True)]
    assert Progress.objects.get().solved_at
    assert not VerdictChange.objects.exists()
    assert rejudging.count_outdated(done.problem) == 0


def test_one_that_fits_it_is_judged_by_it(hand_in, start):
    early = hand_in(addition.RIGHT.replace("def add", "def total"))
    finish(start(task=signed("total")))
    assert history(early)[1] == (2, "accepted", 2, True)
    assert "the signature was changed" in early.verdict_change.reason


def test_a_renamed_parameter_spares_no_wrong_submission(hand_in, start):
    lucky = hand_in(UNSIGNED)
    finish(start(task=signed(parameters="xy")))
    assert history(lucky)[1] == (2, "wrong_answer", 2, True)


def test_one_that_waits_when_the_function_is_renamed_is_judged_as_it_was_sent(
    learner, problem, start
):
    submission = submit(learner.id, "add", "python", addition.RIGHT)
    finish(start(task=signed("total")))
    work_off(VERDICT)
    assert history(submission) == [(1, "accepted", 4, True)]


def test_the_learner_is_told_what_changed_and_why(hand_in, start, learner, client, admin_client):
    lucky = hand_in(UNSIGNED)
    hand_in(addition.WRONG)
    finish(start(cases=(*addition.package().cases, STRICTER[1])))
    finish(start(cases=(*addition.package().cases, STRICTER[1])))
    client.force_login(learner)
    for address in ("/", "/problems/", "/progress/", "/submissions/", "/problems/add/"):
        page = client.get(address).text
        assert "no longer counts as solved.</strong> 1 test case was added." in page
        assert page.count("went from accepted to wrong answer") == 1
        assert "judged again" not in admin_client.get(address).text
    assert "1 test case was added." in client.get(f"/submissions/{lucky.id}/").text
    told = client.get(f"/api/v1/submissions/{lucky.id}").json()["rejudged"]
    assert (told["before"], told["reason"]) == ("accepted", "1 test case was added.")
