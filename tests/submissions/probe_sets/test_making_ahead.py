"""What the sweeper queues, and when. Its clock is the test's."""

from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from problems.analysis.visible_problem import VisibleProblem
from problems.errors import ProblemError
from problems.models import Revision
from problems.store.storing import store_package
from problems.store.visible import visible_problem_of
from submissions.intake.submitting import submit
from submissions.models import Job, StoredProbeSet
from submissions.probe_sets import cache, planning
from submissions.queue import leases
from tests.problems.analysis.diagnosis import largest
from tests.support.background import claim, do_one

SPARE = Job.Priority.SPARE
pytestmark = pytest.mark.django_db


class Sweeper:
    def __init__(self):
        self.now, self.interest = 0, []

    def after(self, seconds):
        """The slugs whose jobs are in the queue after a pass."""
        self.now += seconds
        self.planner.queue_next()
        targets = Job.objects.filter(kind=Job.Kind.PROBES).values("target_id")
        return [each.problem.slug for each in Revision.objects.filter(id__in=targets)]

    def when_calm(self, seconds=planning.IDLE_LOOK_SECONDS):
        self.after(seconds)
        return self.after(planning.CALM_SECONDS)


@pytest.fixture
def sweeper(monkeypatch):
    sweeper = Sweeper()
    monkeypatch.setattr(planning, "time", SimpleNamespace(monotonic=lambda: sweeper.now))
    monkeypatch.setattr(planning, "slugs_of_interest", lambda: sweeper.interest)
    monkeypatch.setattr(planning, "_READING_SECONDS", 60)
    sweeper.planner = planning.Planner()
    return sweeper


def publish(slug, rules=""):
    package = largest.package(slug=slug)
    task = replace(package.task, rules=f"{package.task.rules}# {slug}\n{rules}")
    problem = store_package(replace(package, task=task), publish=True)
    return visible_problem_of(problem.published_revision)


def store(problem):
    Job.objects.filter(kind=Job.Kind.PROBES).delete()
    StoredProbeSet.objects.create(digest=problem.digest, contents=b"probes")


def test_open_problems_come_at_once_and_the_rest_when_the_site_is_calm(
    sweeper, django_assert_num_queries
):
    first, second = publish("first"), publish("second")
    assert sweeper.after(0) == []
    sweeper.interest = ["gone", "second"]
    assert sweeper.after(1) == sweeper.after(1) == ["second"]
    store(second)
    assert sweeper.after(1) == []
    assert sweeper.when_calm() == ["first"]
    store(first)
    with django_assert_num_queries(2):
        for _ in range(planning.IDLE_LOOK_SECONDS):
            sweeper.now += 1
            sweeper.planner.queue_next()
    publish("first", rules="# A new revision.")
    assert sweeper.when_calm() == ["first"]


def test_it_waits_for_every_other_job_and_gives_way_to_those_that_need_its_process(
    sweeper, learner
):
    publish("first")
    submit(learner.id, "first", "python", "pass")
    assert sweeper.when_calm() == []
    Job.objects.all().delete()
    assert sweeper.when_calm() == ["first"]
    for priority in set(Job.Priority) - {SPARE}:
        leases.enqueue(Job.Kind.OPERATION, 1, learner.id, "python", priority)
        assert claim(SPARE) is None
        Job.objects.filter(priority=priority).delete()
        work = claim(SPARE)
        assert not leases.should_give_way(work.job, ["python"])
        leases.enqueue(Job.Kind.OPERATION, 1, learner.id, "python", priority)
        assert leases.should_give_way(work.job, ["python"]) == (priority != Job.Priority.VERDICT)
        Job.objects.filter(priority=priority).delete()
        assert work.hand_back()


def test_broken_rules_are_tried_a_few_times_and_hold_up_no_other_problem(sweeper, monkeypatch):
    broken = publish("broken", rules="def generate(rng, size): raise KeyError('oops')")
    sound = publish("sound")
    for tries in range(planning.MOST_TRIES):
        StoredProbeSet.objects.update(tried_at=timezone.now() - timedelta(hours=1))
        assert sweeper.when_calm(planning.RETRY_SECONDS) == ["broken"]
        assert do_one(SPARE)
        if not tries:
            assert sweeper.after(1) == ["sound"]
            store(sound)
        assert sweeper.when_calm() == []
    sweeper.planner = planning.Planner()
    assert sweeper.when_calm(planning.RETRY_SECONDS) == []
    monkeypatch.setattr(cache, "make_probe_set", None)
    with pytest.raises(ProblemError, match="oops"):
        cache.cached_probe_set(broken)


def test_sets_of_no_published_revision_are_deleted_after_a_day(sweeper):
    replaced, published = publish("first"), publish("first", rules="# A new revision.")
    drafted = VisibleProblem.of_package(largest.package())
    store(replaced)
    store(published)
    StoredProbeSet.objects.update(tried_at=timezone.now() - timedelta(hours=25))
    store(drafted)
    sweeper.planner.delete_unneeded()
    assert set(StoredProbeSet.objects.values_list("digest", flat=True)) == {
        published.digest,
        drafted.digest,
    }
