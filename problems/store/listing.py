"""A set of problems in brief, kept in memory until one of them changes.

SQLite can neither fold case beyond ASCII nor index a JSON list, so searching is done in memory. An
entry takes under a kilobyte.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

from cachetools import TTLCache, cached
from django.db.models import Count, Max, Sum

from problems.finding.index import Findings, Index
from problems.finding.names import Findable, Kind, Name
from problems.finding.query import slug_in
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
    also_called: tuple[str, ...]
    companies: tuple[str, ...]
    link_title: str
    link_address: str


class Listing:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.difficulties = Counter(entry.difficulty for entry in entries)
        topics = Counter(topic for entry in entries for topic in entry.topics)
        self.topics = {topic: topics[topic] for topic in sorted(topics, key=str.casefold)}

    def find(self, text: str) -> Findings:
        """A blank text finds every problem, each as well as the next."""
        return self._index.find(text) if text.strip() else self._everything

    def best_first(self, findings: Findings, order: Iterable[Entry] | None = None) -> list[Entry]:
        """Matches that are as good as each other keep their `order`, which is by age if None."""
        entries, scores = self.entries.values() if order is None else order, findings.scores
        found = (entry for entry in entries if entry.id in scores)
        return sorted(found, key=lambda entry: -scores[entry.id])

    @cached_property
    def _everything(self) -> Findings:
        return Findings(dict.fromkeys(self.entries, 0), {})

    @cached_property
    def _index(self) -> Index:
        return Index(
            Findable(each.id, _names_of(each), {each.slug, slug_in(each.link_address)} - {""})
            for each in self.entries.values()
        )


def narrowed(entries: Iterable[Entry], difficulty: str, topic: str) -> list[Entry]:
    """An empty argument filters nothing out."""
    return [
        entry
        for entry in entries
        if difficulty in ("", entry.difficulty) and (not topic or topic in entry.topics)
    ]


def _names_of(entry: Entry) -> Iterator[Name]:
    yield Name(Kind.TITLE, entry.title)
    yield from (Name(Kind.OTHER_NAME, each) for each in entry.also_called)
    yield Name(Kind.SLUG, entry.slug)
    yield Name(Kind.LINK, entry.link_title)
    yield from (Name(Kind.COMPANY, each) for each in entry.companies)
    yield from (Name(Kind.TOPIC, each) for each in entry.topics)
    yield Name(Kind.DIFFICULTY, entry.difficulty)


def listing_of(problems: ProblemQuerySet) -> Listing:
    """Takes one query, which reads an index alone, and one more after a change."""
    stamp = problems.aggregate(Count("id"), Sum("id"), Max("updated_at"))
    return _read_listing(problems, (str(problems.query), *stamp.values()))


@cached(TTLCache(1, _LONGEST_KEPT_SECONDS), key=lambda _, stamp: stamp, lock=Lock())
def _read_listing(problems: ProblemQuerySet, stamp: Hashable) -> Listing:
    of_study = ("study__also_called", "study__companies", "study__link")
    rows = problems.values_list("id", "slug", "title", "difficulty", "topics", *of_study)
    entries = []
    for problem_id, slug, title, difficulty, topics, also_called, companies, link in rows:
        link = link if isinstance(link, dict) else {}
        entries.append(
            Entry(
                problem_id,
                slug,
                title,
                difficulty,
                _texts(topics),
                _texts(also_called),
                _texts(companies),
                str(link.get("title", "")),
                str(link.get("url", "")),
            )
        )
    return Listing(entries)


def _texts(stored: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(str, stored))) if isinstance(stored, list) else ()
