"""An accepted time beside other people's."""

from dataclasses import astuple

import pytest

from problems.store.storing import store_package
from submissions.progress.comparison import FEWEST_OTHERS, compare_time
from tests.support import addition
from tests.support.practice import Practice


@pytest.fixture
def crowd(problem, django_user_model):
    def solve(times):
        people = []
        for number, time_ms in enumerate(times):
            people.append(Practice(django_user_model.objects.create(username=number), problem))
            people[-1].solve(time_ms)
        return people

    return solve


def test_it_takes_enough_other_people_not_enough_submissions(practice, crowd, admin_user):
    first, *_ = crowd([5] * (FEWEST_OTHERS - 1))
    first.solve()
    own = practice.solve()
    last = Practice(admin_user, practice.problem)
    last.fail()
    last.solve(language="java")
    assert compare_time(own) is None
    last.solve()
    assert compare_time(own).others == FEWEST_OTHERS
    assert compare_time(practice.fail()) is None


@pytest.mark.parametrize(
    ("own", "times"), [(4, [0, 1, 4, 7, 8]), (100, [79, 80, 100, 125, 126])], ids=["3 ms", "25%"]
)
def test_times_within_the_noise_are_the_same(practice, crowd, own, times):
    crowd(times * 4)
    assert astuple(compare_time(practice.solve(own))) == (4, 12, 4)


def test_times_on_other_cases_are_not_compared(practice, crowd):
    crowd([5] * FEWEST_OTHERS)
    changed = store_package(addition.package(cases=addition.package().cases[:2]), publish=True)
    assert compare_time(Practice(practice.user, changed).solve()) is None


def test_the_page_and_the_api_give_counts_to_the_owner_alone(client, practice, crowd):
    other, *_ = crowd([1] * 3 + [20] * 12 + [90] * 5)
    address = f"/submissions/{practice.solve(20).submission_id}/"
    client.force_login(practice.user)
    assert "12 about the same" in client.get(address).text
    reply = client.get(f"/api/v1{address}comparison").json()
    assert reply == {"others": {"faster": 3, "similar": 12, "slower": 5}}
    client.force_login(other.user)
    assert client.get(f"/api/v1{address}comparison").status_code == 404
