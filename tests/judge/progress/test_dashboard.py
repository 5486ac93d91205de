"""The dashboard, and the number of queries that pages make."""

from dataclasses import astuple
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from problems.store.storing import store_package
from submissions.models import Diagnosis, Judging
from submissions.progress.marks import set_marks
from submissions.progress.notes import save_note
from tests.support import addition
from tests.support.practice import Practice


@pytest.fixture
def practise(learner):
    def start(slug, **changes):
        return Practice(
            learner, store_package(addition.package(slug=slug, **changes), publish=True)
        )

    return start


def slip(practice, trap, source=None):
    judging = practice.fail(source=source or f"# {uuid4()}")
    return Diagnosis.objects.create(judging=judging, trap=trap, explanation="<script>why")


def test_totals_count_published_problems_once_each(member, practise):
    practise("a", topics=("Graph", "Graph", "Tree")).solve()
    set_marks(*practise("b", difficulty="hard", topics=("Tree",)).ids, marked_solved=True)
    practise("c", topics=("Graph",)).fail()
    hidden = practise("d", topics=("Secret",))
    hidden.solve()
    hidden.problem.is_hidden = True
    hidden.problem.save()
    assert astuple(member.get("/progress/").context["totals"]) == (
        *(2, 1, 1, 3),
        [("easy", 1, 2), ("medium", 0, 0), ("hard", 1, 1)],
        [("Tree", 2, 2), ("Graph", 1, 2)],
    )


def test_only_mistakes_that_the_learner_repeats_are_listed(member, practise, admin_user):
    first, second = practise("a"), practise("b")
    for trap in ("twice", "twice", "once", "thrice", "thrice", "", ""):
        slip(first, trap)
    slip(second, "thrice")
    slip(Practice(admin_user, first.problem), "once")
    Judging.objects.filter(id=slip(first, "once").pk).update(is_current=False)
    response = member.get("/progress/")
    found = [(each.trap, each.count, each.problems) for each in response.context["mistakes"]]
    assert found == [("thrice", 3, ["b", "a"]), ("twice", 2, ["a"])]
    assert "<script>why" not in response.text


def test_the_same_file_sent_again_is_not_a_repeated_mistake(member, practice):
    for source in ("a = 1\n", "a = 1\n", "a=1\r\n\r\n"):
        slip(practice, "minus", source)
    assert member.get("/progress/").context["mistakes"] == []
    slip(practice, "minus", "a = 2\n")
    assert [each.count for each in member.get("/progress/").context["mistakes"]] == [2]


def test_the_chosen_zone_outranks_the_browsers(member):
    def zone(cookie):
        member.cookies["ladder_zone"] = cookie
        return member.get("/progress/").context["zone"]

    assert [zone("Nowhere/Land"), zone("Asia/Calcutta")] == ["UTC", "Asia/Calcutta"]
    assert "valid choice" in member.post("/accounts/time-zone/", {"time_zone": "Mars"}).text
    member.post("/accounts/time-zone/", {"time_zone": "America/Lima"})
    assert zone("Asia/Calcutta") == "America/Lima"


@pytest.mark.parametrize(
    "address", ["/problems/", "/problems/add/", "/submissions/", "/progress/", "/reviews/"]
)
def test_a_page_makes_as_many_queries_with_much_data_as_with_little(
    member, practice, practise, address
):
    def work(each):
        slip(each, "minus")
        each.solve()
        save_note(*each.ids, "a note", 0)

    def count_queries():
        member.get(address)
        with CaptureQueriesContext(connection) as queries:
            assert member.get(address).status_code == 200
        return len(queries)

    work(practice)
    few = count_queries()
    for number in range(8):
        work(practice)
        work(practise(f"problem-{number}", topics=(f"Topic {number}",)))
    assert count_queries() == few <= 11
