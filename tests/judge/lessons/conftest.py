"""Fixtures for tests of lessons and study lists."""

import pytest

from problems.lessons.models import Lesson, StudyList
from problems.store.storing import store_package
from tests.support import addition
from tests.support.sample_material import LESSON


@pytest.fixture
def lesson(problem):
    return Lesson.objects.create(slug="sums", title="Sums", text=LESSON, is_published=True)


@pytest.fixture
def more(db):
    return store_package(addition.package(slug="more", title="Add more"), publish=True)


@pytest.fixture
def track(lesson, more):
    text = "# Begin\nlesson: sums\nadd\nabsent\n# Go on\nmore"
    return StudyList.objects.create(slug="track", title="Track", text=text, is_published=True)


@pytest.fixture
def patterns(lesson, more):
    """A diamond, by slug."""
    rows = [
        ("first", [], "lesson: sums\nadd\nabsent"),
        ("left", ["first"], "more"),
        ("right", ["first"], "add"),
        ("last", ["left", "right"], "add\nmore"),
    ]
    shown = {"is_pattern": True, "is_published": True}
    return {
        slug: StudyList.objects.create(
            slug=slug, title=slug.title(), text=text, builds_on=bases, position=10 * place, **shown
        )
        for place, (slug, bases, text) in enumerate(rows, 1)
    }
