"""Where a learner stands on the roadmap. A pattern is finished by its problems alone."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from problems.lessons.roadmap import Pattern, keep_only, load_patterns
from problems.models.problem import Difficulty
from submissions.progress.lessons.standing import ListStanding, ProblemStanding, Standings, Stop


class Tally(NamedTuple):
    difficulty: str
    solved: int
    total: int


@dataclass(frozen=True)
class PatternStanding:
    """They are numbered from 1, in the order of study."""

    number: int
    pattern: Pattern
    steps: ListStanding

    @property
    def address(self) -> str:
        return self.steps.study_list.get_absolute_url()

    @cached_property
    def problems(self) -> list[ProblemStanding]:
        targets = (stop.target for stop in self.steps.stops)
        return [each for each in targets if isinstance(each, ProblemStanding)]

    @property
    def total(self) -> int:
        return len(self.problems)

    @cached_property
    def solved(self) -> int:
        return sum(each.is_done for each in self.problems)

    @cached_property
    def upcoming(self) -> Stop | None:
        """Whoever has solved one of its problems is not sent back to a lesson."""
        stops = (stop for stop in self.steps.stops if not stop.target.is_done)
        return next(
            (each for each in stops if each.item.kind == "problem" or not self.solved), None
        )

    @property
    def is_done(self) -> bool:
        return self.upcoming is None

    @property
    def is_begun(self) -> bool:
        return self.steps.is_begun


class RoadmapStanding:
    """`patterns` holds, by slug and in the order of study, those that have something to open."""

    def __init__(self, standings: Standings) -> None:
        lists = {each.study_list.slug: each for each in standings.lists()}
        self.patterns = {
            pattern.slug: PatternStanding(number, pattern, lists[pattern.slug])
            for number, pattern in enumerate(keep_only(load_patterns(), lists), 1)
        }

    @cached_property
    def current(self) -> PatternStanding | None:
        return next((each for each in self.patterns.values() if not each.is_done), None)

    @property
    def is_begun(self) -> bool:
        return any(each.is_begun for each in self.patterns.values())

    @cached_property
    def tallies(self) -> list[Tally]:
        """A problem that is in several patterns counts once."""
        problems = {
            each.problem.slug: each
            for pattern in self.patterns.values()
            for each in pattern.problems
        }.values()
        totals = Counter(each.problem.difficulty for each in problems)
        solved = Counter(each.problem.difficulty for each in problems if each.is_done)
        return [
            Tally(name, solved[name], totals[name]) for name in Difficulty.values if totals[name]
        ]

    @property
    def total(self) -> int:
        return sum(each.total for each in self.tallies)

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.tallies)

    def groundwork_of(self, standing: PatternStanding) -> list[PatternStanding]:
        bases = standing.pattern.builds_on
        return [each for slug, each in self.patterns.items() if slug in bases]

    def built_on(self, standing: PatternStanding) -> list[PatternStanding]:
        slug = standing.pattern.slug
        return [each for each in self.patterns.values() if slug in each.pattern.builds_on]
