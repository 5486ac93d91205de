"""Which steps matter most, and in what order the chosen ones are taken.

A step's depth is how far into its pattern it lies. Shallow steps of every pattern outrank deep
ones of any, so that a short plan is broad, and a long pattern cannot swamp it.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from sys import maxsize

from submissions.planning.steps import Item, Step, Why
from submissions.planning.trouble import Trouble, weakness

CORE_DEPTH = 3
MOST_LEANINGS = 3
_DEPTH_OF_A_HARD_PROBLEM = 5
_SOLVES_THAT_SPARE_A_LESSON = 2


@dataclass(frozen=True)
class PatternState:
    """A pattern as one learner stands in it. `troubles` are as `weakness` takes them."""

    title: str
    lessons: tuple[Item, ...]
    problems: tuple[Item, ...]
    troubles: tuple[Trouble, ...] = ()


@dataclass(frozen=True)
class Ranked:
    step: Step
    depth: int
    # The pattern's place on the roadmap, and the step's in the pattern.
    place: tuple[int, int]


def weakest(patterns: Sequence[PatternState]) -> list[PatternState]:
    """The few to lean toward: to lean toward all would be to lean toward none."""
    # A hard problem is no help to someone who is in trouble.
    unfinished = [
        each
        for each in patterns
        if any(not x.is_done and x.difficulty != "hard" for x in each.problems)
    ]
    unfinished.sort(key=lambda each: -weakness(each.troubles))
    return list(takewhile(lambda each: weakness(each.troubles), unfinished[:MOST_LEANINGS]))


def rank(patterns: Sequence[PatternState], skipped: Collection[str]) -> list[Ranked]:
    """All that is left to do, the most important first. `patterns` are in order of study."""
    weak = weakest(patterns)
    ranked = [
        each
        for number, pattern in enumerate(patterns)
        for each in _rank_pattern(number, pattern, pattern in weak, skipped)
    ]
    ranked.sort(key=lambda each: (each.depth, each.place))
    # What two patterns share is done once.
    once: dict[str, Ranked] = {}
    for each in ranked:
        once.setdefault(each.step.key, each)
    return list(once.values())


def in_order_of_study(chosen: Iterable[Ranked]) -> list[Step]:
    """The core, pattern by pattern, and then rounds of one problem from each pattern."""
    ordered = sorted(chosen, key=lambda each: (max(each.depth, CORE_DEPTH - 1), each.place))
    return [each.step for each in ordered]


def _rank_pattern(
    number: int, pattern: PatternState, is_weak: bool, skipped: Collection[str]
) -> list[Ranked]:
    def ranked(item: Item, depth: int, why: Why, position: int) -> Ranked:
        step = Step(item.kind, item.slug, item.minutes, why, pattern.title)
        return Ranked(step, depth, (number, position))

    problems = [
        ranked(item, depth, why, pattern.problems.index(item))
        for item, depth, why in _depths(pattern.problems, is_weak, skipped)
    ]
    solved = sum(each.is_done for each in pattern.problems)
    is_spared = solved >= _SOLVES_THAT_SPARE_A_LESSON and not is_weak
    if is_spared or (pattern.problems and not problems):
        return problems
    depth = min((each.depth for each in problems), default=0)
    lessons = [
        ranked(item, depth, Why.LESSON, position)
        for position, item in enumerate(pattern.lessons, -len(pattern.lessons))
        if not item.is_done and item.key not in skipped
    ]
    return lessons + problems


def _depths(
    problems: Sequence[Item], is_weak: bool, skipped: Collection[str]
) -> Iterator[tuple[Item, int, Why]]:
    put_off = [each for each in problems if each.key in skipped and not each.is_done]
    yield from ((each, maxsize, Why.SKIPPED) for each in put_off)
    sequence = _core_first([each for each in problems if each not in put_off])
    for position, item in enumerate(sequence):
        if item.is_done:
            continue
        # What they solved out of turn has taken them further in, unless it was easy.
        depth = position + sum(x.is_done and x.difficulty != "easy" for x in sequence[position:])
        if depth == 0:
            yield item, depth, Why.FIRST
        elif item.difficulty == "hard":
            yield item, max(depth, _DEPTH_OF_A_HARD_PROBLEM), Why.EXTRA
        elif is_weak:
            # It gets two problems where another pattern gets one.
            yield item, (depth + 1) // 2, Why.LEANING
        else:
            yield item, depth, Why.CORE if depth < CORE_DEPTH else Why.EXTRA


def _core_first(problems: list[Item]) -> list[Item]:
    """The core is the first problem and the next two medium ones, as interviews ask those."""
    medium = [each for each in problems[1:] if each.difficulty == "medium"]
    core = problems[:1] + medium[: CORE_DEPTH - 1]
    return core + [each for each in problems if each not in core]
