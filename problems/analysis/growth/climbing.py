"""Chooses the sizes of a ladder's rungs, and when it has gone high enough."""

import math
from dataclasses import replace

from problems.analysis.growth.curves import Curve, grows_faster
from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.profile import Step, own_curve, steps_of, worst_curve
from problems.analysis.growth.scale import Scale

_RUNGS, _HALVINGS = 10, 3
_MOST_LEARNER_SECONDS = 5.0
# A solution that is plainly slower is spared a run that would take longer than this.
_LONG_RUN_SECONDS = 0.35
_MOST_STOPS, _MOST_BISECTIONS = 3, 6
# For the best to count as not reading its input: the items, and its seconds for each at most.
_MANY_ITEMS, _UNREAD_SECONDS = 2000, 3e-9


def climb(ladder: Ladder, scale: Scale) -> list[float]:
    """Gives the sizes that the solution was spared."""
    sizes = _sizes(*ladder.supply.size_range, is_frugal=bool(ladder.learner.start_seconds))
    while sizes and not (
        ladder.stop or ladder.is_mostly_wrong or _is_enough(ladder, scale, sizes[0])
    ):
        ladder.climb(sizes.pop(0))
    _approach_stop(ladder)
    return sizes


def _sizes(smallest: int, largest: int, is_frugal: bool) -> list[float]:
    """Closest at the top, where a term with a small factor shows at last."""
    count = _RUNGS - 3 * is_frugal
    sizes, smallest = [float(largest)], max(smallest, min(4, largest // 4))
    for index in range(1, count):
        even = (sizes[-1] / smallest) ** (1 / (count - index))
        sizes.append(sizes[-1] / (min(even, 2 + is_frugal) if index <= _HALVINGS else even))
    return sorted(set(map(round, sizes)))


def _is_enough(ladder: Ladder, scale: Scale, next_size: float) -> bool:
    if ladder.learner.spent > _MOST_LEARNER_SECONDS * ladder.learner.time_factor:
        return True
    steps = steps_of(ladder)
    own = own_curve(ladder.learner, steps)
    if len(own.measurable) < 4 or own.seconds[-1] < _LONG_RUN_SECONDS / 20:
        return False
    if own.size_at(_LONG_RUN_SECONDS, "") > next_size:
        return False
    best = worst_curve(ladder.best, steps)
    if best is None or own.seconds[-1] < 8 * best.seconds[-1]:
        return False
    return grows_faster(own, best, float(scale.counts_items), must_be_clear=True)


def _approach_stop(ladder: Ladder) -> None:
    """Steep growth lies between two rungs, so this bisects them. An endless loop shows none."""
    tried = 0.0
    for _ in range(_MOST_BISECTIONS):
        steps, stop = steps_of(ladder), ladder.stop
        if not (stop and steps) or len(ladder.stops) >= _MOST_STOPS:
            return
        own = own_curve(ladder.learner, steps)
        if len(own.measurable) >= 4 and own.seconds[-1] > stop.seconds / 12:
            return
        low = max(own.sizes[-1], tried if tried < stop.input.size else 0)
        if stop.input.size - low < 1.5:
            return
        ladder.climb(tried := math.sqrt(low * stop.input.size))


def with_stop(ladder: Ladder, steps: list[Step]) -> tuple[list[Step], Curve]:
    """With the solution's curve. A run that was stopped would have taken at least as long."""
    own, stop = own_curve(ladder.learner, steps), ladder.stop
    if stop is None:
        return steps, own
    own = replace(own, sizes=[*own.sizes, stop.input.size], seconds=[*own.seconds, stop.seconds])
    return [*steps, Step(stop.input, (stop.input.data,))], own


def least_exponent(ladder: Ladder, scale: Scale) -> float:
    """The best counts as reading all of a list, since random inputs often let it end early.

    A search that needs only a few items is told from that by answers which still vary.
    """
    best = ladder.best
    if not scale.counts_items:
        return 0.0
    large = [x for rung in ladder.rungs for x in rung.answered if x.size >= _MANY_ITEMS]
    large = [each for each in large if each.data in best.seconds]
    if len(large) < 6 or best.times_whole_runs:
        return 1.0
    most = 4 * min(best.seconds.values()) + _UNREAD_SECONDS * max(each.size for each in large)
    is_flat = sum(best.seconds[each.data] > most for each in large) <= len(large) // 8
    do_answers_vary = 2 * len({ladder.answers[each.data] for each in large}) > len(large)
    return 0.0 if is_flat and do_answers_vary else 1.0
