"""Nobody holds every worker. These go by order and state; benchmarks/load.py has the seconds."""

from dataclasses import replace

import pytest

from problems.store.storing import store_package
from sandbox.isolation.interruption import interruptible
from sandbox.isolation.limits import Limits
from submissions.intake.rate_limit import MOST_WAITING
from submissions.intake.refusals import TooFrequentError
from submissions.intake.submitting import start_run, submit
from submissions.models import Job, Run, Submission
from submissions.queue import leases
from submissions.worker.heartbeat import HandBackError, Pulse
from tests.support import addition
from tests.support.background import claim, work_off
from tests.support.cluster import running_cluster
from tests.support.real_site import PYTHON_ONLY, wait_until

VERDICT, PROMPT, LONG = Job.Priority.VERDICT, Job.Priority.PROMPT, Job.Priority.LONG
SPINS = addition.solution("while a == 2: pass", "return a + b")
PRINTS = addition.solution("while a == 2: print('x' * 9999)", "return a + b")


@pytest.fixture
def other(django_user_model, problem):
    return django_user_model.objects.create_user("grace")


def hand_in(user, count=1, source=addition.RIGHT, language="python"):
    for _ in range(count):
        submit(user.id, "add", language, source)


def pulse_of(work):
    return Pulse(work, ["python"], lambda: False)


def gives_way(work):
    pulse = pulse_of(work)
    pulse.beat()
    # An idle worker may be about to take the other's job.
    pulse.check()
    pulse.beat()
    try:
        pulse.check()
    except HandBackError:
        return True
    return False


@pytest.mark.parametrize(
    ("source", "verdict"), [(SPINS, "time_limit_exceeded"), (PRINTS, "output_limit_exceeded")]
)
def test_a_run_ends_at_the_first_case_that_has_to_be_stopped(learner, source, verdict):
    task = replace(addition.package().task, limits=Limits(time_seconds=0.2, output_mb=1))
    store_package(addition.package(task=task), publish=True)
    start_run(learner.id, "add", "python", source, [[1, 1], *[[2, 2]] * 9])
    work_off()
    run = Run.objects.get()
    assert [each["verdict"] for each in run.details] == ["accepted", verdict]
    assert (run.verdict, run.passed, run.total) == (verdict, 1, 10)
    assert "those after it were not run" in run.message


def test_a_run_goes_on_past_a_wrong_answer_and_a_crash(learner, problem):
    source = addition.solution("return a // b")
    start_run(learner.id, "add", "python", source, [[1, 1], [1, 0], [0, 0], [4, 2]])
    work_off()
    assert len(Run.objects.get().details) == 4


def test_on_one_worker_a_flood_holds_another_up_by_the_job_in_hand(learner, other):
    hand_in(learner, 6)
    in_hand = claim(VERDICT)
    hand_in(other, 2)
    assert not gives_way(in_hand)
    order = []
    while in_hand:
        order.append(in_hand.job.user_id == other.id)
        leases.finish(in_hand.job)
        in_hand = claim(VERDICT)
    assert [place for place, is_other in enumerate(order) if is_other] == [1, 3]


def test_a_free_worker_goes_to_whoever_holds_none(learner, other):
    hand_in(learner, 3)
    hand_in(other, 3)
    assert claim(VERDICT).job.user_id == learner.id
    for _ in range(3):
        job = claim(VERDICT).job
        assert job.user_id == other.id
        leases.finish(job)


def test_one_user_has_every_worker_until_another_waits(learner, other):
    hand_in(learner, 3)
    first, second = claim(VERDICT), claim(VERDICT)
    assert [gives_way(first), gives_way(second)] == [False, False]

    hand_in(other, language="java")
    assert not gives_way(second)
    hand_in(other)
    assert [gives_way(first), gives_way(second)] == [False, True]

    assert claim(VERDICT).job.user_id == other.id
    assert not gives_way(second)


def test_a_job_gives_way_in_the_middle_of_a_case_and_is_judged_later(learner, other):
    hand_in(learner)
    start_run(learner.id, "add", "python", SPINS, [[2, 2]])
    _, spinning = claim(VERDICT), claim(VERDICT)
    hand_in(other)
    pulse, polls = pulse_of(spinning), iter(range(10_000))

    def check():
        if next(polls) > 60:
            pulse.beat()
        pulse.check()

    with pytest.raises(HandBackError), interruptible(check):
        spinning.perform(lambda done: None)
    assert spinning.hand_back()
    assert claim(VERDICT).job.user_id == other.id
    assert Run.objects.get().status == "queued"
    again = claim(VERDICT).job
    assert (again.id, again.failures) == (spinning.job.id, 0)


def test_a_user_has_one_diagnosis_made_at_a_time(learner, other):
    hand_in(learner, 2, addition.WRONG)
    hand_in(other, 1, addition.WRONG)
    work_off(VERDICT)
    first, second, third = (claim(PROMPT) for _ in range(3))
    assert (first.job.user_id, second.job.user_id, third) == (learner.id, other.id, None)
    leases.finish(first.job)
    assert claim(PROMPT).job.user_id == learner.id


def test_a_backlog_is_bounded_however_slowly_it_was_built(learner, other, settings):
    settings.SUBMIT_RATE = "off"
    hand_in(learner, MOST_WAITING + 1)
    settings.SUBMIT_RATE = "30/minute"
    Submission.objects.update(created_at="2020-01-01T00:00Z")
    leases.finish(claim(VERDICT).job)
    with pytest.raises(TooFrequentError, match="still working on 30 of your submissions"):
        hand_in(learner)
    hand_in(other)
    start_run(learner.id, "add", "python", addition.RIGHT)

    judgings = Job.objects.filter(user=learner, kind=Job.Kind.JUDGING)
    judgings.update(kind=Job.Kind.DIAGNOSIS, priority=PROMPT)
    with pytest.raises(TooFrequentError):
        hand_in(learner)
    leases.finish(claim(PROMPT).job)
    hand_in(learner)


def test_a_burst_that_the_rate_allows_fits_the_backlog(learner, problem, settings):
    settings.SUBMIT_RATE = "40/minute"
    hand_in(learner, 40)
    assert Job.objects.count() == 40


@pytest.mark.slow
def test_real_workers_give_a_verdict_while_one_users_jobs_are_all_unfinished():
    """The sleepers would outlast the test, so the verdict can only come by one giving way."""
    patient = (
        "from problems.store.storing import store_package; from tests.support import addition;"
        "from dataclasses import replace; from sandbox.isolation.limits import Limits;"
        "task = replace(addition.package().task, limits=Limits(time_seconds=60));"
        "store_package(addition.package(task=task), publish=True)"
    )
    with running_cluster("sqlite", 2, **PYTHON_ONLY) as cluster:
        cluster.run_script(patient)
        greedy, modest = cluster.api("greedy"), cluster.api("modest")
        asleep = [greedy.send_work(addition.slow(100), route) for route in ("submissions", "runs")]

        def are_both_running():
            return all(greedy.result(path, 0)["status"] == "running" for path in asleep)

        wait_until(are_both_running)
        assert modest.judge(addition.RIGHT)["verdict"] == "accepted"
        wait_until(are_both_running)
        assert cluster.query("SELECT fencing_token, failures FROM submissions_job ORDER BY id") == [
            (1, 0),
            (3, 0),
        ]
