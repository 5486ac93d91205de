"""A small roadmap, and a clock that tests can move."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from problems.lessons.models import Lesson, StudyList
from problems.store.storing import store_package
from tests.support import addition
from tests.support.practice import Practice

PATTERNS = {
    "sums": {"s1": "easy", "s2": "easy", "s3": "medium", "s4": "medium", "s5": "hard"},
    "trees": {"t1": "easy", "t2": "medium", "t3": "medium"},
}


class Clock:
    """It starts at noon on Monday 3 March 2031, and each reading takes a millisecond."""

    moment = datetime(2031, 3, 3, 12, tzinfo=UTC)

    def now(self):
        self.moment += timedelta(milliseconds=1)
        return self.moment

    def advance(self, **span):
        self.moment += timedelta(**span)


@pytest.fixture(autouse=True)
def clock(monkeypatch, settings):
    settings.SESSION_COOKIE_AGE = 365 * 24 * 3600
    clock = Clock()
    monkeypatch.setattr(timezone, "now", clock.now)
    return clock


@pytest.fixture
def work(learner):
    """Stores the roadmap. Returns the learner's practice on each problem, by its slug."""
    practices = {}
    for position, (name, problems) in enumerate(PATTERNS.items()):
        shown = {"slug": name, "title": name.title(), "is_published": True}
        Lesson.objects.create(text="Read this.", minutes=10, **shown)
        text = "\n".join([f"lesson: {name}", "not-on-this-site", *problems])
        StudyList.objects.create(text=text, is_pattern=True, position=position, **shown)
        for slug, difficulty in problems.items():
            package = addition.package(slug=slug, title=slug.upper(), difficulty=difficulty)
            practices[slug] = Practice(learner, store_package(package, publish=True))
    return practices
