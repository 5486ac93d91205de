"""The order of study, whatever admins have done to the lists."""

import pytest

from problems.lessons.models import StudyList
from problems.lessons.roadmap import Pattern, load_patterns

pytestmark = pytest.mark.django_db


def add(slug, builds_on="", **fields):
    """Slugs are single letters."""
    usual = {"title": slug, "text": "add", "is_pattern": True, "is_published": True}
    StudyList.objects.create(slug=slug, builds_on=list(builds_on), **usual | fields)


def roadmap():
    return [(each.slug, "".join(each.builds_on)) for each in load_patterns()]


def test_a_pattern_is_a_published_list_that_is_marked_as_one(django_assert_num_queries):
    add("a", title="Sums", summary="Add up.", text="# Go\nlesson: sums\nmore\nadd")
    add("b", is_pattern=False)
    add("c", is_published=False)
    with django_assert_num_queries(1):
        assert load_patterns() == [Pattern("a", "Sums", "Add up.", (), ("sums",), ("more", "add"))]


def test_groundwork_comes_first_then_the_position_then_the_age():
    add("a")
    add("b")
    add("c", "d", position=1)
    add("d", position=3)
    add("e", position=2)
    assert roadmap() == [("e", ""), ("d", ""), ("c", "d"), ("a", ""), ("b", "")]


def test_what_is_unpublished_is_bridged_and_what_is_deleted_is_forgotten():
    add("a")
    add("b", "a", is_published=False)
    add("c", "ab", is_published=False)
    add("d", "cx")
    assert roadmap() == [("a", ""), ("d", "a")]


def test_a_stored_cycle_is_cut():
    add("a", "c")
    add("b", "ab")
    add("c", "b")
    assert roadmap() == [("a", ""), ("b", "a"), ("c", "b")]
