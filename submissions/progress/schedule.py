"""When a solved problem is next worth solving again, by FSRS. It stores nothing."""

from collections.abc import Iterable
from datetime import UTC, datetime

import fsrs

from submissions.models import Review

# Steps of minutes suit flash cards, not problems. With no fuzz, a replay gives the same date.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)
# For a solution whose time grows faster than the best one's: its idea is still to be learnt.
BEST_IF_SLOW = Review.Rating.HARD
_SLIPS_A_HINT = 2
_MOST_SLIPS = {Review.Rating.EASY: 0, Review.Rating.GOOD: 2, Review.Rating.HARD: 5}


def rate(attempts: int, hints: int, *, gave_up: bool, is_slow: bool = False) -> Review.Rating:
    """`attempts` includes the accepted one."""
    slips = attempts - 1 + _SLIPS_A_HINT * hints
    earned = (rating for rating, most in _MOST_SLIPS.items() if slips <= most and not gave_up)
    rating = next(earned, Review.Rating.AGAIN)
    return min(rating, BEST_IF_SLOW) if is_slow else rating


def next_review(ratings: Iterable[tuple[datetime, int]]) -> datetime:
    # Left to choose an id, a card sleeps for a millisecond.
    card = fsrs.Card(card_id=0)
    for moment, rating in sorted(ratings):
        card, _ = _SCHEDULER.review_card(card, fsrs.Rating(rating), moment.astimezone(UTC))
    return card.due
