from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from problems.analysis.diagnosis.probe_set import make_probe_set
from problems.analysis.visible_problem import VisibleProblem
from sandbox.isolation.interruption import interruptible
from submissions.models import StoredProbeSet
from submissions.probe_sets import cache
from tests.problems.analysis.diagnosis import largest

PROBLEM = VisibleProblem.of_package(largest.package(traps={}))
pytestmark = pytest.mark.django_db


def held_for(**span):
    StoredProbeSet.objects.create(
        digest=PROBLEM.digest, held_until=timezone.now() + timedelta(**span)
    )


def test_a_set_that_is_being_made_is_waited_for(monkeypatch):
    def finish_elsewhere(_):
        assert cache.is_awaited(PROBLEM.digest)
        StoredProbeSet.objects.update(contents=packed, held_until=None)

    packed = make_probe_set(PROBLEM).pack()
    held_for(minutes=5)
    monkeypatch.setattr(cache, "make_probe_set", None)
    monkeypatch.setattr(cache, "time", SimpleNamespace(sleep=finish_elsewhere))
    assert cache.cached_probe_set(PROBLEM).pack() == packed


@pytest.mark.parametrize("minutes", [-1, 24 * 60], ids=["its maker died", "the clock went back"])
def test_a_stale_hold_is_taken_over_and_an_interrupted_one_is_given_up(minutes):
    def call_off():
        assert StoredProbeSet.objects.filter(cache.IS_HELD).exists()
        raise TimeoutError

    held_for(minutes=minutes)
    with pytest.raises(TimeoutError), interruptible(call_off):
        cache.cached_probe_set(PROBLEM)
    assert list(StoredProbeSet.objects.values_list("held_until", "failures")) == [(None, 0)]
