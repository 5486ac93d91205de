"""How many of the published problems a learner has solved: in all, by difficulty and by topic."""

from collections import Counter
from dataclasses import dataclass

from problems.models import Difficulty
from problems.store.listing import Listing
from submissions.progress.marks import Marks


@dataclass(frozen=True)
class Tally:
    name: str
    solved: int
    total: int


@dataclass(frozen=True)
class Totals:
    """`solved` includes those solved `by_hand`, and `attempted` includes none that is solved."""

    solved: int
    by_hand: int
    attempted: int
    total: int
    difficulties: list[Tally]
    topics: list[Tally]


def totals_of(listing: Listing, marks: dict[int, Marks]) -> Totals:
    """The topics with the most solved come first."""
    own = {key: each for key, each in marks.items() if key in listing.entries}
    solved = [listing.entries[key] for key, each in own.items() if each.is_solved]
    difficulties = Counter(entry.difficulty for entry in solved)
    topics = Counter(topic for entry in solved for topic in entry.topics)
    return Totals(
        solved=len(solved),
        by_hand=sum(not own[entry.id].is_accepted for entry in solved),
        attempted=sum(each.is_attempted and not each.is_solved for each in own.values()),
        total=len(listing.entries),
        difficulties=[
            Tally(name, difficulties[name], listing.difficulties[name])
            for name in Difficulty.values
        ],
        topics=sorted(
            (Tally(name, topics[name], total) for name, total in listing.topics.items()),
            key=lambda tally: (-tally.solved, -tally.total),
        ),
    )
