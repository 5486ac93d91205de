"""Bounds a search by counted work, so that it takes the same path however busy the machine is.

A unit of work is about a microsecond of an ordinary problem's CPU time, but it is never measured.
"""

import math
from collections.abc import Sequence

from problems.analysis.slicing import Deadline
from sandbox.isolation.time_used import seconds_used

_WORK_AN_INPUT, _WORK_A_BYTE = 100, 1


class Meter:
    def __init__(self) -> None:
        self.work = 0

    def count(self, inputs: Sequence[bytes], extra_each: int = 0) -> None:
        self.work += sum(_WORK_AN_INPUT + extra_each + _WORK_A_BYTE * len(each) for each in inputs)


class Budget(Deadline):
    """Stands in for a Deadline. `seconds` are of CPU time: a backstop, for code that is costly.

    Only they cut a call of the Prober short. Counted work ends a search between two calls.
    """

    def __init__(self, meter: Meter, seconds: float, work: float = math.inf) -> None:
        self._meter, self._last_work = meter, meter.work + work
        self._end = seconds_used() + seconds

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._end - seconds_used())

    @property
    def has_passed(self) -> bool:
        return self._meter.work >= self._last_work or not self.seconds_left

    def part(self, work: float, seconds: float = math.inf) -> "Budget":
        """For one step. What the step spends is spent of this budget too."""
        work_left = self._last_work - self._meter.work
        return Budget(self._meter, min(seconds, self.seconds_left), min(work, work_left))
