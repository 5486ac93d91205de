from hypothesis import given, settings
from hypothesis import strategies as st

from judge.explanations.plot import BOTTOM, LEFT, RIGHT, TOP, lay_out, short_time
from problems.analysis.growth.findings import Growth, Point

SECONDS = st.floats(0, 100)
POINTS = st.builds(Point, st.integers(0, 10**18), st.none() | SECONDS, SECONDS)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(POINTS, max_size=8), st.none() | st.integers(1, 10**9))
def test_whatever_was_measured_lies_within_the_axes(points, limit_size):
    if plot := lay_out(Growth(points=tuple(points), limit_seconds=2, limit_size=limit_size)):
        for x, y in filter(None, [*plot.own, *plot.best, plot.stop]):
            assert LEFT <= x <= RIGHT
            assert TOP <= y <= BOTTOM
        assert len(plot.size_ticks) <= 6
        assert 1 <= len(plot.time_ticks) <= 6


def test_a_square_is_twice_as_steep_as_a_line():
    plot = lay_out(Growth(points=tuple(Point(n, n * n / 1e6, n / 1e6) for n in (10, 100, 1000))))
    rise = [series[0][1] - series[-1][1] for series in (plot.own, plot.best)]
    assert round(rise[0] / rise[1], 2) == 2
    assert [label for _, label in plot.size_ticks] == ["10", "30", "100", "300", "1,000"]


def test_times_are_short():
    times = [0, 4.2e-6, 0.000999, 0.1234, 2.0]
    assert list(map(short_time, times)) == ["< 1 µs", "4.2 µs", "1 ms", "120 ms", "2 s"]
