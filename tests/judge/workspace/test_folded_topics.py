"""Topics give the approach away, so pages fold them until the problem is solved."""

import re

import pytest

from problems.store.storing import store_package
from submissions.progress.hints import give_up
from submissions.progress.reviews import start_review
from tests.support import addition
from tests.support.practice import Practice

PAGES = ("/problems/add/", "/problems/add/standing/", "/problems/add/study/")


@pytest.fixture
def practice(learner):
    package = addition.package(topics=("Binary search",), statement="Add them up.")
    return Practice(learner, store_package(package, publish=True))


def is_open(client):
    folds = [re.search('<details id="topics"([^>]*)>', client.get(x).text)[1] for x in PAGES]
    [state] = {fold.endswith(" open") for fold in folds}
    return state


def rows(client, **query):
    return client.get("/problems/", query).text.partition("<tbody>")[2]


def test_they_open_with_a_solve_and_fold_again_for_a_review(member, practice):
    practice.fail()
    assert not is_open(member)
    practice.solve()
    assert is_open(member)
    start_review(*practice.ids)
    assert not is_open(member)


def test_they_open_on_giving_up(member, practice):
    give_up(*practice.ids)
    assert is_open(member)


def test_the_statement_comes_before_them(client, practice):
    page = client.get("/problems/add/").text
    assert page.index("Add them up.") < page.index('id="topics"') < page.index("Binary search")


def test_the_list_shows_them_when_asked_or_solved(member, practice):
    assert "Binary search" not in rows(member)
    assert "Binary search" in rows(member, topics="shown")
    practice.solve()
    assert "Binary search" in rows(member)


def test_a_search_names_a_topic_only_if_all_of_it_was_typed(client, practice):
    assert "Topic: Binary search" in rows(client, q="binary search")
    assert "Found by one of its topics" in rows(client, q="search")
    assert "Binary search" not in rows(client, q="search")
