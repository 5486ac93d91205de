"""What is concluded from given times. No program runs here, so no test depends on a clock."""

import math

import pytest

from problems.analysis.growth.curves import Curve, bends_upward, grows_faster

SIZES = [10, 50, 200, 800, 3000, 12_500, 25_000, 50_000, 100_000]
FLOOR = 5e-6


def curve(seconds_at, sizes=SIZES):
    return Curve(sizes, [FLOOR + seconds_at(n) for n in sizes], FLOOR, 5 * FLOOR)


def linear(n):
    return 1e-7 * n


@pytest.mark.parametrize(
    ("seconds_at", "rate", "is_slower"),
    [
        (lambda n: 0, "constant", False),
        (lambda n: 5e-6 * n, "n", False),
        (lambda n: 1e-7 * n * math.log(n), "n", False),
        (lambda n: 1e-8 * n**1.5, "n√n", True),
        (lambda n: 1e-9 * n**2, "n²", True),
        (lambda n: 1e-12 * n**3, "n³", True),
        pytest.param(lambda n: 1e-7 * n + 1e-11 * n**2, "", True, id="a small square term"),
        pytest.param(lambda n: 1e-7 * n * (20 if n > 20_000 else 1), "", False, id="one cliff"),
        pytest.param(lambda n: min(5e-6 * n, 0.004 + 1e-8 * n), "", False, id="a warming runtime"),
    ],
)
def test_only_a_steady_excess_is_slower(seconds_at, rate, is_slower):
    own = curve(seconds_at)
    assert grows_faster(own, curve(linear), 1) is is_slower
    assert not rate or own.rate() == rate


@pytest.mark.parametrize(
    ("seconds_at", "bends"),
    [
        (lambda n: 1e-6 * n + 5e-10 * n**2, True),
        (lambda n: 1e-6 * n * math.log(n) ** 2, False),
        (lambda n: 1e-6 * n * (9 if n > 3000 else 1), False),
    ],
)
def test_a_square_that_is_only_taking_over_bends_and_has_no_rate(seconds_at, bends):
    sizes = [60, 250, 1250, 2500, 5000, 10_000]
    own = curve(seconds_at, sizes)
    assert bends_upward(own, curve(linear, sizes), 1, 2.8) is bends
    assert own.rate() != "n√n"


def test_a_square_is_no_slower_than_a_square():
    assert not grows_faster(curve(lambda n: 1e-8 * n**2), curve(lambda n: 1e-10 * n**2), 1)


def test_a_table_that_outgrows_the_caches_is_no_cube():
    sizes = [5, 19, 52, 138, 275, 428, 855, 1436]
    cost_of_an_entry = dict(zip(sizes, [1, 1, 1, 1, 1.7, 3.5, 5.5, 6], strict=True))
    square = curve(lambda n: 4e-8 * n**2 + 5e-7 * n, sizes)
    assert not grows_faster(curve(lambda n: 4e-8 * n**2 * cost_of_an_entry[n], sizes), square, 1)
    assert grows_faster(curve(lambda n: 1e-9 * n**3, sizes), square, 1)


def test_a_best_that_ends_early_accuses_no_linear_solution():
    early = curve(lambda n: 0)
    assert not grows_faster(curve(linear), early, 1)
    assert grows_faster(curve(linear), early, 0)


def test_a_curve_is_continued_at_its_own_rate():
    doubling = curve(lambda n: 1e-7 * 2**n, [4, 8, 10, 13, 16, 20])
    assert doubling.rate() == "exponential"
    assert doubling.size_at(1e-7 * 2**30) == pytest.approx(30, abs=0.1)
    assert curve(lambda n: 1e-11 * n**2).size_at(0.4) == pytest.approx(200_000, rel=0.01)
