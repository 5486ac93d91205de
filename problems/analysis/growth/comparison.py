"""Concludes from a ladder that has been climbed: whether the solution is slower, and by what."""

import math
from dataclasses import dataclass

from problems.analysis.growth.curves import SUBLINEAR_RATES, Curve, grows_faster
from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.scale import Scale
from problems.analysis.growth.time_limit import follows_curve

FEWEST_POINTS = 3
# In the same language, a solution must take this many times as long as the best to be slower.
_LEAST_FACTOR = 2.5
# One that takes this many times as long is not cleared, though its growth is not shown.
_SUSPECT_FACTOR = 25
# One that takes this many times as long is worth a whole time limit, to learn how slow it gets.
_FAR_BEHIND = 8
# From this size on, a solution whose time is too short to measure cannot be a slow one.
_TELLING_SIZE = 300
# After a timeout, inputs that take less than this share of the limit have missed its cause.
_TELLING_SHARE = 0.25
# From so many items on, each may cost this long in misses of the processor's cache.
_BEYOND_CACHE, _MISSING_SECONDS = 20_000, 5e-6
# For the best to count as not reading its input: the items, and its seconds for each at most.
_MANY_ITEMS, _UNREAD_SECONDS = 2000, 3e-9


@dataclass(frozen=True)
class Comparison:
    """`best` gives the growth to beat, and `shown` the times. Both go on past `finished`.

    `shown` is in the learner's language if `is_at_home`, and is otherwise `best`.
    """

    ladder: Ladder
    scale: Scale
    finished: Curve
    best: Curve
    shown: Curve
    is_at_home: bool

    def is_slower(self) -> bool:
        """A run that was stopped would have taken at least as long, so it can only add to this."""
        curves, stop = [self.finished], self.ladder.stop
        if stop:
            curves.append(self.finished.followed_by(stop.input.size, stop.seconds))
        return any(
            (self._factor(each) >= _LEAST_FACTOR or not self.is_at_home)
            and grows_faster(each, self.best, self._least_exponent(), self._is_doubtful(each))
            for each in curves
        )

    @property
    def is_far_behind(self) -> bool:
        return self._factor(self.finished) > _FAR_BEHIND

    @property
    def best_rate(self) -> str:
        """Less than linear only where the best is known to need but a few items."""
        is_plausible = self._least_exponent() == 0 or self.best.rate() not in SUBLINEAR_RATES
        return self.best.rate() if is_plausible else ""

    def why_not_cleared(self, has_timed_out: bool) -> str:
        """For one that is not shown to be slower. Empty if it is shown not to be."""
        finished, limit = self.finished, self.ladder.learner.limit
        stop = self.ladder.stop
        if stop and (stop.seconds < limit or not follows_curve(self.ladder, finished)):
            return why_untold(self.ladder)
        is_measured = len(finished.measurable) >= FEWEST_POINTS
        if has_timed_out and not stop and max(finished.seconds) < _TELLING_SHARE * limit:
            return "None of the generated inputs makes it nearly as slow as the failed case did."
        if not is_measured and finished.sizes[-1] < _TELLING_SIZE:
            return why_untold(self.ladder)
        if self.is_at_home and is_measured and self._factor(finished) > _SUSPECT_FACTOR:
            return "It takes far longer than the best, but the gap does not clearly widen with n."
        return ""

    def _is_doubtful(self, curve: Curve) -> bool:
        """Whether it is quicker than the best, or waiting for memory could explain its time."""
        size, seconds = curve.sizes[-1], curve.seconds[-1]
        misses_cache = size >= _BEYOND_CACHE and seconds < size * _MISSING_SECONDS
        return misses_cache or self._factor(curve) < 1

    def _factor(self, curve: Curve) -> float:
        last = len(curve.sizes) - 1
        return curve.work(last) / max(self.shown.work(last), self.shown.floor)

    def _least_exponent(self) -> float:
        """The best counts as reading all of a list, since random inputs often let it end early.

        A search that needs only a few items is told from that by answers which still vary.
        """
        ladder = self.ladder
        if not self.scale.counts_items:
            return 0.0
        large = [each for each in ladder.hardness if each.size >= _MANY_ITEMS]
        if len(large) < 6 or ladder.best.times_whole_runs:
            return 1.0
        most = 8 * self.best.floor + _UNREAD_SECONDS * max(each.size for each in large)
        is_flat = max(self.best.seconds) <= most
        do_answers_vary = 2 * len({ladder.answers[each.data] for each in large}) > len(large)
        return 0.0 if is_flat and do_answers_vary else 1.0


def why_untold(ladder: Ladder) -> str:
    if not (stop := ladder.stop):
        return "This problem's inputs are too small for its time to show how it grows."
    late = f"ran for at least {math.floor(stop.seconds * 10) / 10} s"
    return (
        f"It {late if stop.is_out_of_time else 'ran out of memory'} on an input of size "
        f"{stop.input.size:,}, with no steady rise before that. "
        "Look for a loop that does not end, or for work that some inputs make it repeat."
    )
