import pytest
from django.utils import timezone

from submissions.intake.availability import store_report
from submissions.intake.submitting import start_run, submit
from submissions.models import Job, Judging, Progress, Run, Submission
from submissions.queue import leases
from submissions.worker import sweeper
from submissions.worker.heartbeat import LeaseLostError, Pulse
from submissions.worker.kinds import open_work
from tests.support import addition
from tests.support.background import let_leases_expire

pytestmark = pytest.mark.usefixtures("problem")


def hand_in(user, source=addition.RIGHT, language="python"):
    return submit(user.id, "add", language, source)


def claim(languages=("python",)):
    job = leases.claim("a worker", languages)
    return job and open_work(job)


def judge(work):
    work.perform(lambda done: None)
    return work.finish()


def test_a_users_prompt_jobs_keep_their_order_when_a_lease_runs_out(learner):
    prompt = Job.Priority.PROMPT
    for target in (1, 2):
        leases.enqueue(Job.Kind.DIAGNOSIS, target, learner.id, "python", prompt)
    first = leases.claim("a worker", ["python"], prompt)
    Job.objects.filter(id=first.id).update(lease_expires_at="2020-01-01T00:00Z")
    assert leases.claim("another", ["python"], prompt) is None
    assert leases.release(first)
    assert leases.claim("another", ["python"], prompt).target_id == 1


def test_a_job_is_claimed_once_while_its_lease_lasts(learner):
    hand_in(learner)
    assert claim()
    sweeper.take_back_expired()
    assert claim() is None


def test_a_worker_takes_only_its_languages(learner):
    hand_in(learner, language="java")
    assert claim() is None
    assert claim(["java"])


@pytest.mark.parametrize("late_one_ends_first", [True, False])
def test_a_worker_that_lost_its_lease_stores_nothing(learner, late_one_ends_first):
    hand_in(learner)
    late = claim()
    let_leases_expire()
    current = claim()
    if late_one_ends_first:
        assert not judge(late)
    assert judge(current)
    assert not any([judge(late), late.renew(1), late.retry_or_abandon()])
    judging = Judging.objects.get()
    assert (judging.status, judging.verdict, judging.passed) == ("finished", "accepted", 4)
    assert Progress.objects.get().attempts == 1
    assert not Job.objects.exists()


def test_grading_stops_once_the_lease_is_lost(learner):
    hand_in(learner)
    pulse = Pulse(claim(), ["python"], lambda: False)
    let_leases_expire()
    pulse.beat()
    with pytest.raises(LeaseLostError):
        pulse.work.perform(pulse.on_progress)


def test_a_job_that_is_taken_back_shows_as_queued_again(learner):
    hand_in(learner)
    claim().renew(2)
    assert Judging.objects.values_list("status", "passed").get() == ("running", 2)
    let_leases_expire()
    assert Judging.objects.values_list("status", "passed").get() == ("queued", 0)


def test_a_job_that_kills_its_worker_three_times_is_a_judge_error_and_no_attempt(learner):
    hand_in(learner)
    for _ in range(3):
        assert claim()
        let_leases_expire()
    assert Judging.objects.get().verdict == "judge_error"
    assert not Job.objects.exists()
    assert not Progress.objects.exists()


def test_a_job_whose_submission_is_gone_is_dropped(learner):
    hand_in(learner).delete()
    assert claim() is None
    assert not Job.objects.exists()


def test_a_job_whose_language_went_off_ends_with_the_reason(learner):
    hand_in(learner, language="java")
    store_report("a worker", {"java": {"ok": False, "detail": "javac is gone"}})
    sweeper.abandon_stranded()
    assert Job.objects.exists()
    Job.objects.update(created_at=timezone.now() - sweeper.WAIT_FOR_A_LANGUAGE)
    sweeper.abandon_stranded()
    assert "javac is gone" in Judging.objects.get(verdict="judge_error").message


def test_old_runs_are_deleted(learner):
    old, new = (start_run(learner.id, "add", "python", addition.RIGHT) for _ in range(2))
    Run.objects.update(status="finished")
    Run.objects.filter(id=old.id).update(created_at=timezone.now() - sweeper.KEEP_RUNS)
    sweeper.delete_old_rows()
    assert list(Run.objects.all()) == [new]


def test_a_problem_is_solved_when_its_first_accepted_submission_was_made(learner):
    for source in (addition.WRONG, addition.RIGHT, addition.RIGHT, addition.WRONG):
        hand_in(learner, source)
    for work in reversed([claim() for _ in range(4)]):
        judge(work)
    progress = Progress.objects.get()
    assert progress.attempts == 4
    assert progress.solved_at == Submission.objects.order_by("id")[1].created_at


def test_a_job_that_is_handed_back_counts_no_failure_and_fences_off_its_holder(learner):
    hand_in(learner)
    for _ in range(4):
        work = claim()
        assert work.hand_back()
    assert not judge(work)
    assert judge(claim())


def test_a_job_that_was_undone_cannot_end_another_that_got_its_id(learner):
    hand_in(learner)
    undone = claim()
    Job.objects.update(target_id=undone.job.target_id + 1)
    assert not judge(undone)
    assert Job.objects.exists()


def test_verdicts_go_ahead_of_older_background_work(learner):
    for priority in (Job.Priority.LONG, Job.Priority.PROMPT):
        leases.enqueue(Job.Kind.OPERATION, 1, learner.id, "python", priority)
    hand_in(learner)
    start_run(learner.id, "add", "python", addition.RIGHT)
    assert [claim().job.kind, claim().job.kind, claim()] == ["judging", "run", None]
    assert leases.waiting_jobs().count() == 2
