"""What times at rising sizes show: a rate, and whether one solution grows faster than another."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

_EXPONENTIAL = "exponential"
# By the exponents that are taken for each. A logarithm or a cache adds a little to one.
_RATES = {
    "log n": (-0.1, 0.22),
    "√n": (0.4, 0.62),
    "n": (0.78, 1.3),
    "n√n": (1.42, 1.6),
    "n²": (1.75, 2.3),
    "n³": (2.7, 3.35),
}
SUBLINEAR_RATES = ("constant", "log n", "√n")
_STEEPEST_POWER = 3.6
# How far a point may lie from a rate's line, as a logarithm.
_MOST_SCATTER = 0.4
# Beyond the best's growth, pairs of an exponent and a factor that a solution must both reach.
# Logarithms, caches and branch prediction together stay below them.
_EXCESS = ((0.45, 6.0), (0.6, 4.5), (0.75, 4.0))
_CLEAR_EXCESS = ((0.7, 6.0),)
_ABOVE_LINEAR = 1.5
# In their place, where the best has a higher exponent. Two exponential searches differ much by
# their bookkeeping alone, and a table of n² entries outgrows the caches within a few sizes.
_EXCESS_OVER = ((_STEEPEST_POWER, ((1.5, 12.0),)), (_ABOVE_LINEAR, ((0.65, 9.0),)))
# What a logarithm or a cache adds to the best's exponent. The pairs above allow for it already.
_LOGARITHM = 0.15
# What must be left of the excess without its largest step, which may be one odd input.
_LEAST_REMAINDER = 1.5
# For a bend: the points, and the excess of each step's exponent.
_BEND_POINTS, _BEND_POWER = 4, 0.3


@dataclass(frozen=True)
class Curve:
    """Seconds at rising sizes. `floor` is what the smallest input takes."""

    sizes: Sequence[int]
    seconds: Sequence[float]
    floor: float
    # The least time that is not mostly the floor, or noise.
    least: float

    def work(self, index: int) -> float:
        return max(self.seconds[index] - self.floor, self.floor / 4)

    @property
    def measurable(self) -> list[int]:
        """The indexes from which on every time counts."""
        too_short = [index for index, each in enumerate(self.seconds) if each < self.least]
        return list(range(max(too_short, default=-1) + 1, len(self.seconds)))

    def followed_by(self, size: int, seconds: float) -> Self:
        return replace(self, sizes=[*self.sizes, size], seconds=[*self.seconds, seconds])

    def up_to(self, size: float) -> Self:
        count = sum(each <= size for each in self.sizes)
        return replace(self, sizes=self.sizes[:count], seconds=self.seconds[:count])

    def exponent(self, indexes: Sequence[int]) -> float:
        return self._fit(indexes).slope

    def _fit(self, indexes: Sequence[int]) -> statistics.LinearRegression:
        sizes = [math.log(self.sizes[each]) for each in indexes]
        return statistics.linear_regression(sizes, [math.log(self.work(x)) for x in indexes])

    def rate(self) -> str:
        """Of the largest sizes, where lesser terms matter least. Empty unless one fits."""
        measurable = self.measurable
        if len(measurable) < 3:
            is_flat = max(self.seconds, default=math.inf) < 2 * self.floor < 1e-4
            return "constant" if is_flat and self.sizes[-1] >= 10_000 else ""
        if self._is_exponential(measurable):
            return _EXPONENTIAL
        for reach in (20, 9):
            upper = [x for x in measurable if self.sizes[x] * reach >= self.sizes[-1]]
            upper = upper if len(upper) >= 3 else measurable[-3:]
            slope, intercept = self._fit(upper)
            scatter = max(
                abs(intercept + slope * math.log(self.sizes[x]) - math.log(self.work(x)))
                for x in upper
            )
            fitting = [name for name, (low, high) in _RATES.items() if low <= slope <= high]
            # Three points lie on a steep line wherever inputs get harder as well as larger.
            if slope > _RATES["n²"][1] and len(upper) < 4:
                continue
            # A square term that is taking over from a linear one passes through that slope.
            if fitting == ["n√n"] and abs(self.exponent(measurable) - slope) > 0.12:
                continue
            if fitting and scatter <= _MOST_SCATTER and self.sizes[-1] >= 3 * self.sizes[upper[0]]:
                return fitting[0]
        return ""

    def _is_exponential(self, indexes: Sequence[int]) -> bool:
        """Steeper than any usual power, and ever more so."""
        middle = len(indexes) // 2
        lower, upper = self.exponent(indexes[: middle + 1]), self.exponent(indexes[middle:])
        return upper > max(_STEEPEST_POWER + 1, 1.15 * lower)

    def size_at(self, seconds: float) -> float:
        """Where the curve would reach that time, going on from its last point at its rate."""
        upper = self.measurable[-3:]
        missing = math.log(seconds / self.seconds[-1])
        if self._is_exponential(self.measurable):
            logarithms = [math.log(self.work(each)) for each in upper]
            slope = statistics.linear_regression([self.sizes[x] for x in upper], logarithms).slope
            return self.sizes[-1] + missing / slope if slope > 0 else math.inf
        return self.sizes[-1] * math.exp(missing / max(self.exponent(upper), 0.4))


def grows_faster(
    curve: Curve, best: Curve, least_exponent: float, must_be_clear: bool = False
) -> bool:
    """`best` begins on the same sizes, and counts as growing by `least_exponent` at least."""
    last = len(curve.sizes) - 1
    for first in curve.measurable[:-2]:
        exponent = max(least_exponent, _exponent_to_beat(best, first, last))
        steps = [
            math.log(curve.work(later) / curve.work(earlier))
            - exponent * math.log(curve.sizes[later] / curve.sizes[earlier])
            for earlier, later in pairwise(range(first, last + 1))
        ]
        excess, span = sum(steps), math.log(curve.sizes[last] / curve.sizes[first])
        needed = _CLEAR_EXCESS if must_be_clear else _EXCESS
        needed = next((pairs for least, pairs in _EXCESS_OVER if exponent > least), needed)
        is_enough = any(excess >= max(power * span, math.log(factor)) for power, factor in needed)
        if is_enough and excess - max(steps) >= math.log(_LEAST_REMAINDER):
            return True
    return False


def bends_upward(curve: Curve, best: Curve, least_exponent: float, factor: float) -> bool:
    """Whether a term with a small factor is taking over, in each of the last steps."""
    indexes = curve.measurable[-_BEND_POINTS:]
    if len(indexes) < _BEND_POINTS:
        return False
    exponent = max(least_exponent, _exponent_to_beat(best, indexes[0], indexes[-1]))
    span = math.log(curve.sizes[-1] / curve.sizes[indexes[0]])
    excess = math.log(curve.work(indexes[-1]) / curve.work(indexes[0])) - exponent * span
    is_steady = all(curve.exponent(pair) >= exponent + _BEND_POWER for pair in pairwise(indexes))
    return exponent < _ABOVE_LINEAR and is_steady and excess >= math.log(factor)


def _exponent_to_beat(best: Curve, first: int, last: int) -> float:
    span = math.log(best.sizes[last] / best.sizes[first])
    exponent = math.log(best.work(last) / best.work(first)) / span
    shown = [each for each in best.measurable if first <= each <= last]
    if len(shown) > 1 and shown[0] > first:
        exponent = max(exponent, best.exponent(shown))
    if exponent < _ABOVE_LINEAR:
        return exponent - _LOGARITHM
    # Lesser terms flatten a curve's start, and more in one language than in another.
    return max(exponent, min(best.exponent(shown[-4:]), exponent + 0.3)) if shown[1:] else exponent
