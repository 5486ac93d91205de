"""A learner's lists, with how far they have come in each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from problems.store.listing import Entry, Listing
from submissions.own_lists.models import ListedProblem, OwnList
from submissions.progress.marks import Marks


@dataclass(frozen=True)
class ListProgress:
    own_list: OwnList
    # Those that the learner can open, in order.
    rows: list[tuple[Entry, Marks]]
    hidden_count: int

    @property
    def solved_count(self) -> int:
        return sum(marks.is_solved for _, marks in self.rows)

    @property
    def upcoming(self) -> Entry | None:
        return next((entry for entry, marks in self.rows if not marks.is_solved), None)

    def holds(self, problem_id: int) -> bool:
        return any(entry.id == problem_id for entry, _ in self.rows)


def lists_of(user_id: int | None) -> QuerySet[OwnList]:
    """Nobody sees another's, not even staff."""
    return OwnList.objects.filter(user=user_id) if user_id else OwnList.objects.none()


def progress_in(
    lists: Sequence[OwnList], listing: Listing, marks: dict[int, Marks]
) -> list[ListProgress]:
    """Takes one query, however many lists there are."""
    held = defaultdict(list)
    listed = ListedProblem.objects.filter(own_list__in=lists).values_list("own_list", "problem")
    for list_id, problem_id in listed:
        held[list_id].append(problem_id)
    found = []
    for own_list in lists:
        ids = held[own_list.pk]
        rows = [(listing.entries[x], marks.get(x, Marks())) for x in ids if x in listing.entries]
        found.append(ListProgress(own_list, rows, len(ids) - len(rows)))
    return found
