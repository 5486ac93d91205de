"""Chooses the sizes of a ladder's rungs, and when it has gone high enough."""

import math

from problems.analysis.growth.curves import grows_faster
from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.profile import first_steps, own_curve, worst_curve
from problems.analysis.growth.scale import Scale

_RUNGS, _HALVINGS = 10, 3
_MOST_LEARNER_SECONDS = 4.0
# A solution that grows faster, and takes so many times the best's time, is spared long runs.
_LONG_RUN_SECONDS, _PLAIN_FACTOR = 0.3, 12
_MOST_STOPS, _MOST_BISECTIONS = 4, 6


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
    steps = first_steps(ladder)
    own = own_curve(ladder.learner, steps)
    if len(own.measurable) < 4 or own.seconds[-1] < _LONG_RUN_SECONDS / 20:
        return False
    if own.size_at(_LONG_RUN_SECONDS) > next_size:
        return False
    best = worst_curve(ladder.best, steps)
    if best is None or own.seconds[-1] < _PLAIN_FACTOR * best.seconds[-1]:
        return False
    return grows_faster(own, best, float(scale.counts_items))


def _approach_stop(ladder: Ladder) -> None:
    """Steep growth lies between two rungs, so this bisects them. An endless loop shows none."""
    tried = 0.0
    for _ in range(_MOST_BISECTIONS):
        steps, stop = first_steps(ladder), ladder.stop
        if not (stop and steps) or len(ladder.stops) >= _MOST_STOPS:
            return
        own = own_curve(ladder.learner, steps)
        if len(own.measurable) >= 4 and own.seconds[-1] > stop.seconds / 12:
            return
        low = max(own.sizes[-1], tried if tried < stop.input.size else 0)
        if stop.input.size - low < 1.5:
            # Nothing lies between, so what is missing lies just below.
            low = own.sizes[max(-2, -len(steps))] / 1.2
        ladder.climb(tried := math.sqrt(low * stop.input.size))
