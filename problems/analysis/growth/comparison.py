"""Concludes from a ladder that has been climbed: whether the solution is slower, and by what."""

import math
from dataclasses import dataclass
from itertools import accumulate
from operator import truediv

from problems.analysis.growth.curves import SUBLINEAR_RATES, Curve, bends_upward, grows_faster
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
_BEYOND_CACHE = (20_000, 1e-6), (200_000, 5e-6)
# A bend counts from so many times the best's time. It must reach a factor, which is the higher
# the fewer seconds an item costs, as the processor's effects then weigh more.
_BEHIND, _BENDS = 5, ((2e-6, 2.8), (4e-7, 4.5))
# Beyond so many items, each may cost between these times in collecting garbage.
_DEEP_STACK, _COLLECTING_SECONDS = 26_000, (2e-7, 3e-5)
_EASY_EXPONENT = 0.6
# An input is trifling if the best needs less than one part in so many of the time limit.
_TRIFLING = 1000
# For the best to count as not reading its input: the items, and its seconds for each at most.
_MANY_ITEMS, _UNREAD_SECONDS = 2000, 3e-9
# What compiled code may need to read one item.
_SCAN_SECONDS = 2e-10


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
        finished, stop = self.finished, self.ladder.stop
        curves, last = [finished], len(finished.sizes) - 1
        if stop:
            curves.append(finished.followed_by(stop.input.size, stop.seconds))
        if last > FEWEST_POINTS and finished.exponent([last - 1, last]) < _EASY_EXPONENT:
            # No input of the largest size was a hard one.
            curves.append(finished.up_to(finished.sizes[-2]))
        return self._explodes() or any(map(self._outgrows, map(self._without_deep_stacks, curves)))

    def _outgrows(self, curve: Curve) -> bool:
        if self.is_at_home and self._factor(curve) < _LEAST_FACTOR:
            return False
        least, is_doubtful = self._least_exponent(), self._is_doubtful(curve)
        if grows_faster(curve, self.best, least, is_doubtful):
            return True
        size, is_behind = curve.sizes[-1], self._factor(curve) > (_BEHIND if self.is_at_home else 1)
        factors = [factor for cost, factor in _BENDS if curve.seconds[-1] > size * cost]
        may_bend = self.scale.counts_items and is_behind and size < _BEYOND_CACHE[-1][0]
        return may_bend and any(bends_upward(curve, self.best, least, each) for each in factors)

    def _without_deep_stacks(self, curve: Curve) -> Curve:
        """A collector reads the whole stack each time, so a linear recursion can look quadratic."""
        least, most = _COLLECTING_SECONDS
        may_be_deep = self.ladder.learner.has_runtime and self.scale.counts_items
        could_explain = least < curve.seconds[-1] / curve.sizes[-1] < most
        shallow = curve.up_to(_DEEP_STACK)
        return shallow if may_be_deep and could_explain and shallow.sizes else curve

    def _explodes(self) -> bool:
        """Too steep for a curve: it falls far behind, then passes the limit on a trifling input."""
        stop = self.ladder.stop
        if not stop or stop.seconds < self.ladder.learner.limit:
            return False
        is_trifling = self.ladder.hardness[stop.input] * _TRIFLING < stop.seconds
        return is_trifling and self._widening() > _FAR_BEHIND

    @property
    def is_far_behind(self) -> bool:
        return max(self._factor(self.finished), self._widening()) > _FAR_BEHIND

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
        if not is_measured and self._could_hide_a_scan():
            return (
                "At this problem's sizes, even reading every item is too quick to measure in this "
                "language. The best solution reads only a few."
            )
        factor = self._factor(self._without_deep_stacks(finished))
        if self.is_at_home and is_measured and factor > _SUSPECT_FACTOR:
            return "It takes far longer than the best, but the gap does not clearly widen with n."
        return ""

    def _could_hide_a_scan(self) -> bool:
        """In the best's own language a scan would show, or the best would not count as unread."""
        ladder, finished = self.ladder, self.finished
        is_foreign = ladder.learner.solution.language != ladder.best.solution.language
        is_searched = self.scale.counts_items and self._least_exponent() == 0
        return is_foreign and is_searched and finished.sizes[-1] * _SCAN_SECONDS < finished.least

    def _widening(self) -> float:
        """The most by which the gap grew from one size to any later one. The last may be easy."""
        gaps = list(map(truediv, self.finished.seconds, self.shown.seconds))
        return float(max(map(truediv, gaps, accumulate(gaps, min))))

    def _is_doubtful(self, curve: Curve) -> bool:
        """Whether it is quicker than the best, or waiting for memory could explain its time."""
        size, seconds = curve.sizes[-1], curve.seconds[-1]
        misses_cache = any(size >= least and seconds < size * most for least, most in _BEYOND_CACHE)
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
