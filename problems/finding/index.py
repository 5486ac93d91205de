"""Matching a query against the problems' names, and ranking what is found.

One name that holds every term beats terms that are spread over several. Of such names, the best
has the weightiest kind and the fewest words left over.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from problems.finding.names import Findable, Kind, Name
from problems.finding.query import LONGEST_QUERY, Query, Term, number_word, read_query
from problems.finding.synonyms import Phrase
from problems.finding.vocabulary import Vocabulary
from problems.finding.words import without_fillers

_WEIGHTS = {
    Kind.TITLE: 1,
    Kind.OTHER_NAME: 0.85,
    Kind.SLUG: 0.7,
    Kind.LINK: 0.7,
    Kind.COMPANY: 0.6,
    Kind.TOPIC: 0.55,
    Kind.DIFFICULTY: 0.55,
}
# How well a word fits, where it is not the one that was typed.
_AS_SYNONYM, _AS_START, _AS_PART = 0.9, 0.6, 0.5
# Fewer letters than this are taken as the start of a title's word only.
_SHORTEST_START = 3
_UNSAID = (Kind.TITLE, Kind.SLUG, Kind.DIFFICULTY)
_MOST_NEAREST = 5
# Each page of a list, and each change of its filters, asks again.
_QUERIES_KEPT = 32


class Reason(NamedTuple):
    """A name by which a problem was found. `is_whole` is false if words of it were left over."""

    name: Name
    is_whole: bool


@dataclass(frozen=True)
class Findings:
    # By the problem's id. A higher score is a better match. One found by its title has no reasons.
    scores: dict[int, float]
    reasons: dict[int, tuple[Reason, ...]]
    # With no match, those that fit some of the terms, the best first.
    nearest: tuple[int, ...] = ()
    corrected: str = ""


class _Fit(NamedTuple):
    quality: float
    words: int


# How one term fits each name that it does, by the name's place in the index.
_Fits = dict[int, _Fit]


class Index:
    def __init__(self, problems: Iterable[Findable]) -> None:
        owners: dict[Name, list[int]] = defaultdict(list)
        self._by_slug: dict[str, list[int]] = defaultdict(list)
        for problem in problems:
            for name in problem.names:
                owners[name].append(problem.id)
            for slug in problem.slugs:
                self._by_slug[slug].append(problem.id)
        self._names, self._owners = list(owners), list(owners.values())
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, name in enumerate(self._names):
            for word in name.words:
                self._places[word].append(place)
        self._vocabulary = Vocabulary(self._places)
        self._find = lru_cache(_QUERIES_KEPT)(self._find_afresh)

    def find(self, text: str) -> Findings:
        return self._find(text.strip()[:LONGEST_QUERY])

    def _find_afresh(self, text: str) -> Findings:
        query = read_query(text, self._vocabulary)
        if addressed := self._by_slug.get(query.slug):
            return Findings(dict.fromkeys(addressed, 1), dict.fromkeys(addressed, ()))
        for terms in _readings(query):
            scores, reasons = self._match([self._fits(term) for term in terms])
            if scores:
                return Findings(scores, reasons, corrected=query.corrected)
        words = [term for term in query.terms if term.typed != (query.number,)]
        return Findings({}, {}, self._nearest([self._fits(term) for term in words]))

    def _fits(self, term: Term) -> _Fits:
        fits: _Fits = {}
        for phrase in (term.typed, *term.others):
            for place, fit in self._phrase_fits(phrase, phrase is term.typed).items():
                fits[place] = max(fit, fits.get(place, fit))
        return fits

    def _phrase_fits(self, phrase: Phrase, is_typed: bool) -> _Fits:
        words = [self._word_fits(word, is_typed) for word in without_fillers(phrase)]
        return {
            place: _Fit(min(each[place] for each in words), len(words))
            for place in set(words[0]).intersection(*words[1:])
        }

    def _word_fits(self, word: str, is_typed: bool) -> dict[int, float]:
        vocabulary = self._vocabulary
        if not is_typed:
            return dict.fromkeys(self._having(vocabulary.forms_of(word)), _AS_SYNONYM)
        begun = self._having(vocabulary.starting_with(word))
        if len(word) < _SHORTEST_START and word.isascii():
            begun = [place for place in begun if self._names[place].kind == Kind.TITLE]
        return (
            dict.fromkeys(self._having(vocabulary.holding(word)), _AS_PART)
            | dict.fromkeys(begun, _AS_START)
            | dict.fromkeys(self._having(vocabulary.forms_of(word)), 1.0)
        )

    def _having(self, words: Iterable[str]) -> list[int]:
        return [place for word in words for place in self._places.get(word, ())]

    def _match(self, terms: list[_Fits]) -> tuple[dict[int, float], dict[int, tuple[Reason, ...]]]:
        scores: dict[int, float] = {}
        reasons: dict[int, tuple[Reason, ...]] = {}
        bests = self._best_names(terms)
        for problem in set(bests[0]).intersection(*bests[1:]):
            scores[problem] = sum(best[problem][0] for best in bests) / len(terms) / 2
            names = dict.fromkeys(self._names[best[problem][1]] for best in bests)
            reasons[problem] = tuple(Reason(each, True) for each in names if _is_said(each))

        holding_all = sorted(set(terms[0]).intersection(*terms[1:]))
        shares = {place: self._share(place, terms) for place in holding_all}
        # The rest of another name may give the approach away. So it is told only where the title
        # does not match, and `bfs` asks for the topic, not for the name `0-1 BFS`.
        titled = self._owners_of(Kind.TITLE, shares)
        on_topic = self._owners_of(Kind.TOPIC, (x for x, share in shares.items() if share == 1))
        for place, share in shares.items():
            name = self._names[place]
            quality = sum(fits[place].quality for fits in terms) / len(terms)
            score = _WEIGHTS[name.kind] * quality * (1 + share)
            gives_way = name.kind == Kind.OTHER_NAME and share < 1
            for problem in self._owners[place]:
                if score > scores.get(problem, 0) and not (gives_way and problem in on_topic):
                    scores[problem] = score
                    reasons[problem] = (Reason(name, share == 1),) if _is_said(name) else ()
        return scores, reasons | dict.fromkeys(titled, ())

    def _owners_of(self, kind: Kind, places: Iterable[int]) -> set[int]:
        return {each for x in places if self._names[x].kind == kind for each in self._owners[x]}

    def _best_names(self, terms: list[_Fits]) -> list[dict[int, tuple[float, int]]]:
        """For each term, by problem: the score and the place of the name that fits it best.

        Part of a topic does not count here, or `two sum` would find all sums by two pointers.
        """
        bests: list[dict[int, tuple[float, int]]] = [{} for _ in terms]
        for fits, best in zip(terms, bests, strict=True):
            for place, fit in fits.items():
                name = self._names[place]
                if name.kind == Kind.TOPIC and self._share(place, terms) < 1:
                    continue
                scored = (_WEIGHTS[name.kind] * fit.quality, place)
                for problem in self._owners[place]:
                    best[problem] = max(scored, best.get(problem, scored))
        return bests

    def _share(self, place: int, terms: list[_Fits]) -> float:
        """How much of a name was typed."""
        typed = sum(fits[place].words for fits in terms if place in fits)
        return min(1, typed / self._names[place].size)

    def _nearest(self, terms: list[_Fits]) -> tuple[int, ...]:
        """A term counts for more, the fewer problems it fits."""
        scores: dict[int, float] = defaultdict(float)
        for best in self._best_names(terms):
            for problem, (score, place) in best.items():
                scores[problem] += score * (1 + self._share(place, terms)) / sqrt(len(best))
        top = Counter(scores).most_common(_MOST_NEAREST)
        return tuple(problem for problem, score in top if score >= top[0][1] / 2)


def _is_said(name: Name) -> bool:
    return name.kind not in _UNSAID


def _readings(query: Query) -> list[Sequence[Term]]:
    """The ways to take a query, the likeliest first."""
    readings: list[Sequence[Term]] = [query.terms]
    if query.number:
        words = [term for term in query.terms if term.typed != (query.number,)]
        as_number = [Term((number_word(query.number),), ())]
        readings = [query.terms, words, as_number] if words else [as_number]
    elif len(query.terms) == 1 and (digits := "".join(query.terms[0].typed)).isdecimal():
        readings.insert(0, [Term((number_word(digits),), ())])
    return [terms for terms in readings if terms]
