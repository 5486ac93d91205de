"""The orders in which problems are listed."""

from collections.abc import Callable

from problems.lessons.roadmap import load_patterns
from problems.models import Difficulty
from problems.store.listing import Entry, Listing

_STEPS = {difficulty: step for step, difficulty in enumerate(Difficulty.values)}
# Besides the suggested one. Each has a label, and a key to sort by.
ORDERS: dict[str, tuple[str, Callable[[Entry], int | str]]] = {
    "difficulty": ("Easiest first", lambda entry: _STEPS.get(entry.difficulty, 0)),
    "title": ("A to Z", lambda entry: entry.title.casefold()),
}


def in_roadmap_order(listing: Listing) -> list[Entry]:
    """Those that are on no pattern follow, the oldest first."""
    slugs = dict.fromkeys(slug for pattern in load_patterns() for slug in pattern.problems)
    places = {slug: place for place, slug in enumerate(slugs)}
    return sorted(listing.entries.values(), key=lambda entry: places.get(entry.slug, len(places)))
