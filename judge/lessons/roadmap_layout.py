"""Lays the roadmap out in rows, from top to bottom in the order of study.

Only distances across are worked out here. The browser gives a row the height that its words need,
so the lines are cut into pieces that can stretch: curves above a row, and lanes that pass it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from problems.lessons.roadmap import Pattern

# As many as a phone has room for. roadmap.css gives a card the same share of the width.
MOST_IN_A_ROW = 3
CARD = 200
WIDTH = MOST_IN_A_ROW * CARD
# Lanes that share the gap between two cards spread over this much of it.
_GAP = 16


class Curve(NamedTuple):
    """A piece of the line from the pattern `source`, between the row above and this one."""

    source: str
    start: int
    end: int


@dataclass(frozen=True)
class Row:
    """`cards` run from left to right. By slug, `lanes` has where a pattern's line passes them."""

    cards: dict[str, int]
    lanes: dict[str, int]
    curves: list[Curve]


def lay_out(patterns: Sequence[Pattern]) -> list[Row]:
    """Each pattern must come after those that it builds on."""
    groups = list(_grouped(patterns))
    last_needed = {
        base: index
        for index, group in enumerate(groups)
        for each in group
        for base in each.builds_on
    }
    rows: list[Row] = []
    above: dict[str, int] = {}
    for index, group in enumerate(groups):
        cards = _place_cards(group, above)
        curves = [
            Curve(base, above[base], cards[each.slug]) for each in group for base in each.builds_on
        ]
        passing = {slug: x for slug, x in above.items() if last_needed.get(slug, 0) > index}
        lanes = _place_lanes(passing, cards.values(), curves)
        curves += [Curve(slug, above[slug], x) for slug, x in lanes.items()]
        rows.append(Row(cards, lanes, curves))
        above = cards | lanes
    return rows


def _grouped(patterns: Sequence[Pattern]) -> Iterator[list[Pattern]]:
    group: list[Pattern] = []
    for pattern in patterns:
        if len(group) == MOST_IN_A_ROW or any(each.slug in pattern.builds_on for each in group):
            yield group
            group = []
        group.append(pattern)
    if group:
        yield group


def _place_cards(group: Sequence[Pattern], above: dict[str, int]) -> dict[str, int]:
    """The row is centred, and each card is on the side from which its lines come."""
    ordered = sorted(group, key=lambda each: fmean([above[s] for s in each.builds_on] or [WIDTH]))
    first = (WIDTH - (len(group) - 1) * CARD) // 2
    return {each.slug: first + place * CARD for place, each in enumerate(ordered)}


def _place_lanes(
    passing: dict[str, int], cards: Iterable[int], curves: Sequence[Curve]
) -> dict[str, int]:
    """Each takes the gap that crosses the fewest lines, then the emptiest, then the nearest."""
    gaps = sorted(set(range(0, WIDTH + 1, CARD // 2)).difference(cards))
    drawn, taken = list(curves), Counter[int]()
    chosen: dict[str, tuple[int, int]] = {}
    for slug, start in sorted(passing.items(), key=lambda each: each[1]):
        *_, gap = min((_crossings(start, x, drawn), taken[x], abs(x - start), x) for x in gaps)
        drawn.append(Curve(slug, start, gap))
        taken[gap] += 1
        chosen[slug] = gap, taken[gap]
    return {
        slug: gap - _GAP // 2 + _GAP * place // (taken[gap] + 1)
        for slug, (gap, place) in chosen.items()
    }


def _crossings(start: int, end: int, curves: Iterable[Curve]) -> int:
    return sum((start - each.start) * (end - each.end) < 0 for each in curves)
