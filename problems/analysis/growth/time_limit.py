"""Finds the size at which a solution passes its time limit."""

import math

from problems.analysis.growth.curves import Curve
from problems.analysis.growth.ladder import Ladder
from sandbox.execution.outcome import Ending

_FEWEST_POINTS = 3


def follows_curve(ladder: Ladder, finished: Curve) -> bool:
    """Whether the runs that finished foretell the one that was stopped, if any was."""
    if not (stop := ladder.stop):
        return True
    is_known = len(finished.measurable) >= _FEWEST_POINTS
    return is_known and finished.size_at(stop.seconds / 4) <= stop.input.size


def find_limit_size(ladder: Ladder, finished: Curve) -> tuple[int | None, bool]:
    """With whether it is an estimate. It is never larger than an input that was generated."""
    stop, learner = ladder.stop, ladder.learner
    seen = None
    if stop and stop.is_out_of_time and stop.seconds >= learner.limit:
        seen = stop.input.size
    elif stop and not follows_curve(ladder, finished):
        ending = learner.run(stop.input.data).ending
        if ending is not Ending.ANSWERED:
            return stop.input.size if ending is Ending.OUT_OF_TIME else None, False
        finished = finished.followed_by(stop.input.size, learner.seconds[stop.input.data])
    if len(finished.measurable) >= _FEWEST_POINTS:
        size = max(finished.size_at(learner.limit), finished.sizes[-1] + 1)
        largest = ladder.supply.size_range[1]
        if size <= (seen / 1.5 if seen else largest):
            rounded = int(float(f"{math.ceil(size):.2g}"))
            return min(largest, max(rounded, finished.sizes[-1] + 1)), True
    return seen, False
