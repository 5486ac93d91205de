"""A set of problems in brief, kept in memory until one of them changes.

SQLite can neither fold case beyond ASCII nor index a JSON list, so searching is done here. An
entry takes under a kilobyte.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from threading import Lock

from cachetools import TTLCache, cached
from django.db.models import Count, Max, Sum

from problems.models.problem import ProblemQuerySet

# Bounds how long a change can go unseen that leaves the stamp as it was, as when clocks differ.
_LONGEST_KEPT_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    slug: str
    title: str
    difficulty: str
    topics: tuple[str, ...]
    searched_text: str


class Listing:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.difficulties = Counter(entry.difficulty for entry in entries)
        topics = Counter(topic for entry in entries for topic in entry.topics)
        self.topics = {topic: topics[topic] for topic in sorted(topics, key=str.casefold)}

    def search(self, words: str, difficulty: str, topic: str) -> list[Entry]:
        """An empty argument filters nothing out."""
        found = list(self.entries.values())
        if difficulty:
            found = [entry for entry in found if entry.difficulty == difficulty]
        if topic:
            found = [entry for entry in found if topic in entry.topics]
        for word in set(words.casefold().split()):
            found = [entry for entry in found if word in entry.searched_text]
        return found


def listing_of(problems: ProblemQuerySet) -> Listing:
    """Takes one query, which reads an index alone, and one more after a change."""
    stamp = problems.aggregate(Count("id"), Sum("id"), Max("updated_at"))
    return _read_listing(problems, (str(problems.query), *stamp.values()))


@cached(TTLCache(1, _LONGEST_KEPT_SECONDS), key=lambda _, stamp: stamp, lock=Lock())
def _read_listing(problems: ProblemQuerySet, stamp: Hashable) -> Listing:
    rows = problems.values_list(
        "id", "slug", "title", "difficulty", "topics", "study__also_called", "study__link__title"
    )
    entries = []
    for problem_id, slug, title, difficulty, stored_topics, names, link in rows:
        topics = tuple(dict.fromkeys(map(str, stored_topics)))
        others = [*(names if isinstance(names, list) else ()), link or ""]
        text = " ".join([title, slug, *topics, *map(str, others)]).casefold()
        entries.append(Entry(problem_id, slug, title, difficulty, topics, text))
    return Listing(entries)
