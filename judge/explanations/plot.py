"""Lays out the plot of two solutions' times. Both scales are logarithmic, so a rate is a slope."""

import math
from dataclasses import dataclass

from problems.analysis.growth.findings import Growth

WIDTH, HEIGHT = 480, 230
LEFT, RIGHT, TOP, BOTTOM = 58, 458, 12, 204
_SHORTEST_SECONDS = 1e-6
_MOST_TICKS = 6
_ROUND_NUMBERS = ((1, 2, 5), (1, 3), (1,))

Place = tuple[float, float]


@dataclass(frozen=True)
class Plot:
    """Places are in the picture's own units. A tick is a position and its label."""

    own: list[Place]
    best: list[Place]
    size_ticks: list[tuple[float, str]]
    time_ticks: list[tuple[float, str]]
    # The height of the time limit, if the solution comes to it.
    limit: float | None
    # Where a run showed the limit to be passed.
    stop: Place | None

    width, height, left, right, top, bottom = WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM


class _Scale:
    def __init__(self, values: list[float], start: float, end: float, margin: float) -> None:
        self._low, self._high = min(values) / margin, max(values) * margin
        self._start, self._length = start, end - start

    def place(self, value: float) -> float:
        share = math.log(max(value, self._low) / self._low) / math.log(self._high / self._low)
        return round(self._start + share * self._length, 1)

    def ticks(self) -> list[float]:
        powers = range(math.floor(math.log10(self._low)), math.ceil(math.log10(self._high)) + 1)
        for digits in _ROUND_NUMBERS:
            numbers = [digit * 10.0**power for power in powers for digit in digits]
            ticks = [each for each in numbers if self._low <= each <= self._high]
            if len(ticks) <= _MOST_TICKS:
                break
        return ticks[:: math.ceil(len(ticks) / _MOST_TICKS) or 1]


def lay_out(growth: Growth) -> Plot | None:
    """None if there are too few points for a line."""
    points = [each for each in growth.points if each.size > 0]
    own = [(each.size, each.seconds) for each in points if each.seconds is not None]
    best = [(each.size, each.best_seconds) for each in points]
    if len(own) < 2:
        return None
    stop = None if growth.is_limit_size_estimated else growth.limit_size
    sizes = [float(each) for each in (*dict(best), stop) if each]
    times = [max(seconds, _SHORTEST_SECONDS) for _, seconds in own + best]
    limit = growth.limit_seconds if growth.limit_size else None
    across = _Scale(sizes, LEFT, RIGHT, 1.1)
    up = _Scale([*times, limit] if limit else times, BOTTOM, TOP, 1.7)
    return Plot(
        own=[(across.place(size), up.place(seconds)) for size, seconds in own],
        best=[(across.place(size), up.place(seconds)) for size, seconds in best],
        size_ticks=[(across.place(n), _short_size(n)) for n in across.ticks() if n >= 1],
        time_ticks=[(up.place(each), short_time(each)) for each in up.ticks()],
        limit=up.place(limit) if limit else None,
        stop=(across.place(stop), up.place(limit)) if stop and limit else None,
    )


def short_time(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if (amount := float(f"{seconds / size:.2g}")) >= 1:
            return f"{amount:g} {unit}"
    return "< 1 µs"


def _short_size(size: float) -> str:
    return f"{size:,.0f}" if size < 1e7 else f"{size:.0e}".replace("e+0", "e").replace("e+", "e")
