"""Where players stand after any number of turns, at a cost that does not grow with the number.

Squaring the matrix forty times reaches 10¹² turns. Beyond that one tick of the clock is a
random, geometric number of turns, whose matrix takes one exact solve. Over the thousand million
ticks that are then counted, the randomness averages out to about nine digits.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from problems.snakes.chain.chain import Chain
from problems.snakes.chain.solving import Mask, Numbers, solve

_MOST_SQUARINGS = 40
# With long ticks, the count of them is aimed at 2 to the first power, and may fall to the second.
_AIMED_BITS, _FEWEST_BITS = 33, 30
_TRUSTED_DIGITS = 9
# A first guess is off by less than 50 bits, and each further clock mends 30.
_MOST_CLOCKS = 4
# Three sixths must count as a half, however they round.
_TIE = 1e-13
# Products of smaller chances are subnormal, which is slow, and too small to matter.
_NEGLIGIBLE = 1e-100
_CLOSE = 1e-4
_SETTLING_SQUARINGS = 20


class Clock:
    """The powers of the matrix of one tick, which is `tick` turns."""

    def __init__(self, matrix: Numbers, tick: int = 1) -> None:
        self.tick = tick
        self._powers = [_tidied(matrix)]
        self._start: Numbers = np.eye(1, len(matrix))[0]

    def power(self, squarings: int) -> Numbers:
        while len(self._powers) <= squarings:
            self._powers.append(_tidied(self._powers[-1] @ self._powers[-1]))
        return self._powers[squarings]

    def first_tick(
        self,
        holds: Callable[[Numbers], bool],
        start: Numbers | None = None,
        most_squarings: int = _MOST_SQUARINGS,
    ) -> int | None:
        """When `holds`, which must then stay true, is first true of `start` moved on."""
        now = self._start if start is None else start
        if holds(now):
            return 0
        tried = (count for count in range(most_squarings + 1) if holds(now @ self.power(count)))
        if (enough := next(tried, None)) is None:
            return None
        ticks = 0
        for count in reversed(range(enough)):
            if not holds(later := now @ self.power(count)):
                now, ticks = later, ticks + 2**count
        return ticks + 1

    def after(self, ticks: int) -> Numbers:
        now = self._start
        for squarings in range(ticks.bit_length()):
            if ticks >> squarings & 1:
                now = now @ self.power(squarings)
        return now

    def series(self, ticks: int, most_steps: int) -> tuple[list[int], Numbers]:
        """Evenly spaced turns from 0 to about `ticks`, and the distribution at each."""
        squarings = (max(ticks - 1, 0) // most_steps).bit_length()
        rows = [self._start]
        for _ in range(math.ceil(ticks / 2**squarings)):
            rows.append(rows[-1] @ self.power(squarings))
        return [step * 2**squarings * self.tick for step in range(len(rows))], np.array(rows)


@dataclass(frozen=True)
class Moment:
    clock: Clock
    ticks: int

    @property
    def turns(self) -> int:
        turns = self.ticks * self.clock.tick
        return turns if self.clock.tick == 1 else round(turns, _TRUSTED_DIGITS - len(str(turns)))


class Timeline:
    def __init__(self, chain: Chain) -> None:
        self._chain = chain
        self.clock = Clock(chain.matrix)
        self._long_clock: Clock | None = None

    def turns_to_win(self, share: float) -> int | None:
        """The first turn by which this share of all games is won. None if there is none."""
        chain = self._chain
        spare = chain.win_chances[0] - share
        if spare < -_TIE or (spare <= _TIE and self._wins_trickle_on()):
            return None
        return self.arrival(chain.is_goal, share).turns

    def settling(self) -> tuple[int | None, int | None]:
        """The first n at which Tⁿ is close to Tⁿ⁻¹, and the first at which it is to its limit.

        None means not within a million turns, as where a player goes round a trap in step.
        """

        def first_small(difference: Numbers) -> int | None:
            return self.clock.first_tick(
                lambda now: bool(abs(now).max() < _CLOSE), difference, _SETTLING_SQUARINGS
            )

        identity = np.eye(len(self._chain.squares))
        still = first_small(self._chain.matrix - identity)
        return None if still is None else still + 1, first_small(identity - self._chain.limit)

    def _wins_trickle_on(self) -> bool:
        """Whether a game can be won after any number of turns: then the limit is never met."""
        is_hopeful = ~self._chain.is_lost & ~self._chain.is_goal
        moves = self._chain.matrix > 0
        standing = self._chain.squares == 0
        for _ in range(len(moves)):
            standing = moves[standing].any(axis=0) & is_hopeful
        return bool(standing.any())

    def arrival(self, targets: Mask, share: float) -> Moment:
        """When this share of players is first on `targets`, which nobody leaves. It must come."""

        def holds(distribution: Numbers) -> bool:
            return bool(distribution[targets].sum() >= share - _TIE)

        if (ticks := self.clock.first_tick(holds)) is not None:
            return Moment(self.clock, ticks)
        # The median's clock often serves for the 99th percentile too.
        ticks = self._long_clock.first_tick(holds) if self._long_clock else None
        if self._long_clock and ticks and ticks >= 2**_FEWEST_BITS:
            return Moment(self._long_clock, ticks)
        bits = self._magnitude(targets, share)
        for _ in range(_MOST_CLOCKS):
            self._long_clock = self._clock_of(2 ** max(bits - _AIMED_BITS, 1))
            ticks = self._long_clock.first_tick(holds) or 2**_MOST_SQUARINGS
            moment = Moment(self._long_clock, ticks)
            if ticks >= 2**_FEWEST_BITS:
                break
            # The magnitude is too high where the chance of arriving barely passes the share.
            bits = (ticks * self._long_clock.tick).bit_length()
        return moment

    def _after_a_random_time(self, mean: int, values: Numbers) -> Numbers:
        """The expectation of `values` after a geometric number of turns, from each state."""
        rate = np.ldexp(np.longdouble(1), 1 - mean.bit_length())
        rates = np.full(len(values), rate)
        return solve(self._chain.matrix, rates, values * rates[:, None])

    def _clock_of(self, tick: int) -> Clock:
        return Clock(self._after_a_random_time(tick, np.eye(len(self._chain.squares))), tick)

    def _magnitude(self, targets: Mask, share: float) -> int:
        """About how many bits the arrival's turn has."""
        column = targets[:, None].astype(float)
        # Each state of the way may need one face of the die.
        low, high = _MOST_SQUARINGS - 2, len(targets) * self._chain.faces.bit_length() + 64
        while high - low > 2:
            middle = (low + high) // 2
            if self._after_a_random_time(2**middle, column)[0, 0] >= share - _TIE:
                high = middle
            else:
                low = middle
        return high


def _tidied(matrix: Numbers) -> Numbers:
    """Rows are made to sum to 1 again, or each squaring would double their rounding error."""
    kept = np.where(matrix < _NEGLIGIBLE, 0, matrix).astype(float, copy=False)
    return np.asarray(kept / kept.sum(axis=1, keepdims=True))
