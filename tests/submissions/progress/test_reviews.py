"""The review queue, and what a review does to the schedule."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from problems.models import Problem
from problems.store.storing import store_package
from submissions.access import visible_listing
from submissions.intake.refusals import RefusedError
from submissions.models import Review
from submissions.progress.hints import give_up, open_hint
from submissions.progress.marks import set_marks
from submissions.progress.reviews import count_due_reviews, end_review, review_queue, start_review
from submissions.progress.schedule import rate
from submissions.progress.verdicts import recompute_progress
from tests.support import addition
from tests.support.practice import Practice


def queue(practice, zone="UTC"):
    return review_queue(practice.user.id, visible_listing(practice.user.id), ZoneInfo(zone))


def days_to_review(practice):
    return round((practice.progress.review_due_at - timezone.now()) / timedelta(days=1))


@pytest.fixture
def reviewing(practice):
    """Solved nine days ago at the first attempt, and now under review."""
    practice.solve(at=timezone.now() - timedelta(days=9))
    start_review(*practice.ids)
    return practice


@pytest.mark.parametrize(
    ("attempts", "hints", "rating"),
    [
        *((1, 0, "Easy"), (2, 0, "Good"), (3, 0, "Good"), (1, 1, "Good"), (4, 0, "Hard")),
        *((2, 1, "Hard"), (2, 2, "Hard"), (6, 0, "Hard"), (7, 0, "Again"), (1, 3, "Again")),
    ],
)
def test_the_rating_follows_from_attempts_and_hints(attempts, hints, rating):
    assert rate(attempts, hints, gave_up=False).label == rating


@pytest.mark.parametrize(
    ("failures", "gave_up", "days"), [(0, False, 8), (1, False, 2), (0, True, 1)]
)
def test_a_harder_solve_returns_sooner(practice, failures, gave_up, days):
    for _ in range(failures):
        practice.fail()
    if gave_up:
        give_up(*practice.ids)
    practice.solve()
    assert days_to_review(practice) == days


def test_an_accepted_review_ends_it_and_lengthens_the_interval(reviewing):
    reviewing.fail()
    assert queue(reviewing)[0].is_under_way
    reviewing.solve()
    review = Review.objects.get()
    assert (review.attempts, review.hints, review.rating) == (2, 0, Review.Rating.GOOD)
    assert not queue(reviewing)[0].is_under_way
    due_at = reviewing.progress.review_due_at
    assert days_to_review(reviewing) > 20

    reviewing.solve()
    recompute_progress(*reviewing.ids)
    assert (Review.objects.count(), reviewing.progress.review_due_at) == (1, due_at)


def test_a_review_closes_hints_and_editorial_and_counts_its_own(practice):
    open_hint(*practice.ids, 1, 3)
    practice.solve()
    progress = start_review(*practice.ids)
    assert (progress.hints_opened, progress.may_see_editorial(3)) == (0, False)
    open_hint(*practice.ids, 1, 3)
    open_hint(*practice.ids, 2, 3)
    practice.solve()
    assert Review.objects.get().rating == Review.Rating.HARD
    assert (practice.progress.hints_opened, practice.progress.may_see_editorial(3)) == (1, True)


def test_a_submission_from_before_the_review_does_not_end_it(practice):
    first, pending = practice.hand_in(), practice.hand_in()
    practice.finish(first, "accepted")
    start_review(*practice.ids)
    practice.finish(pending, "accepted")
    assert practice.progress.review_started_at


def test_ending_an_untouched_review_changes_nothing(reviewing):
    due_at = reviewing.progress.review_due_at
    assert end_review(*reviewing.ids).review_due_at == due_at
    assert not Review.objects.exists()


@pytest.mark.parametrize("struggle", [lambda each: each.fail(), lambda each: give_up(*each.ids)])
def test_ending_a_review_after_a_struggle_counts_as_forgetting(reviewing, struggle):
    struggle(reviewing)
    end_review(*reviewing.ids)
    end_review(*reviewing.ids)
    assert Review.objects.get().rating == Review.Rating.AGAIN
    assert 1 <= days_to_review(reviewing) <= 2


def test_only_an_accepted_problem_can_be_reviewed(practice):
    set_marks(*practice.ids, marked_solved=True)
    assert queue(practice) == []
    with pytest.raises(RefusedError, match="accepted"):
        start_review(*practice.ids)


def test_a_problem_leaves_the_queue_when_it_is_unwanted_or_hidden(practice):
    practice.solve()
    set_marks(*practice.ids, wants_reviews=False)
    assert queue(practice) == []
    set_marks(*practice.ids, wants_reviews=True)
    assert len(queue(practice)) == 1
    practice.problem.is_hidden = True
    practice.problem.save()
    assert queue(practice) == []


def test_a_review_is_due_from_the_start_of_the_learners_day(practice, monkeypatch):
    practice.solve(at=datetime(2026, 5, 1, 23, tzinfo=UTC))
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 5, 9, 8, tzinfo=UTC))
    assert queue(practice, "America/New_York")[0].is_due
    assert not queue(practice, "Asia/Tokyo")[0].is_due
    assert count_due_reviews(practice.user.id, ZoneInfo("America/New_York")) == 1
    assert count_due_reviews(practice.user.id, ZoneInfo("Asia/Tokyo")) == 0


def test_the_head_of_the_queue_has_those_under_way_and_then_the_longest_due(learner):
    for slug, days_ago in {"hidden": 50, "later": 20, "sooner": 30, "begun": 1}.items():
        practice = Practice(learner, store_package(addition.package(slug=slug), publish=True))
        practice.solve(at=timezone.now() - timedelta(days=days_ago))
    start_review(*practice.ids)
    Problem.objects.filter(slug="hidden").update(is_hidden=True)

    head = review_queue(learner.id, visible_listing(learner.id), ZoneInfo("UTC"), limit=2)
    assert [review.problem.slug for review in head] == ["begun", "sooner"]
    assert count_due_reviews(learner.id, ZoneInfo("UTC")) == 2
