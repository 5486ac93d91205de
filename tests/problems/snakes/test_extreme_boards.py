"""Boards that trap a player, and boards whose games outlast the universe."""

import json
import math

import pytest

from problems.snakes.board import CLASSIC, Board
from problems.snakes.chain import simulation, wording
from problems.snakes.chain.report import report
from tests.problems.snakes import oracle
from tests.problems.snakes.oracle import figures


def corridor(start, end, faces):
    """Only the highest roll moves on; every other leads back to the start."""
    return {square: start for square in range(start + 1, end) if (square - start) % faces}


LONG_GAMES = {
    "just within the exact clock": (Board(200, corridor(0, 200, 25)), 25),
    "one long wait": (Board(400, corridor(0, 400, 25)), 25),
    "two equal waits": (Board(400, corridor(0, 200, 20) | corridor(200, 400, 20)), 20),
    "most win at once, and the rest wait": (
        Board(400, dict.fromkeys(range(1, 25), 400) | corridor(25, 400, 25)),
        25,
    ),
    "all wait, and a few wait far longer": (
        Board(
            400,
            corridor(0, 154, 14) | dict.fromkeys(range(151, 154), 400) | corridor(154, 400, 14),
        ),
        14,
    ),
}


@pytest.mark.parametrize("name", LONG_GAMES)
def test_a_very_long_game_has_the_figures_that_long_arithmetic_gives(name):
    game = LONG_GAMES[name]
    found = figures(*game)
    _, expected = oracle.win_chance_and_expectation(*game)
    assert expected > 10**11
    assert found["expected_turns"] == pytest.approx(float(expected), rel=1e-12)
    assert found["median_turns"] == pytest.approx(oracle.turns_to_win(*game, "0.5"), rel=1e-8)
    assert found["p99_turns"] == pytest.approx(oracle.turns_to_win(*game, "0.99"), rel=1e-8)


def test_an_expectation_beyond_any_float_is_still_finite_and_right():
    board = Board(400, {square: square - 23 for square in range(24, 400)})
    found = figures(board, 24)
    expected = json.loads(json.dumps(found))["expected_turns"]
    assert expected / oracle.long_expectation(board, 24) == pytest.approx(1, rel=1e-12)
    # One wait outweighs all else, so it is exponential.
    assert found["median_turns"] / expected == pytest.approx(math.log(2), rel=1e-8)
    assert found["p99_turns"] / expected == pytest.approx(math.log(100), rel=1e-8)
    assert wording.number(expected) == "1.35 \N{MULTIPLICATION SIGN} 10⁴⁸³"


def test_a_board_that_may_trap_is_explained_with_its_chance_of_winning():
    found = figures(Board(20, {1: 20, 2: 20, 3: 10, 11: 10, 12: 10, 13: 10}), 3)
    assert (found["expected_turns"], found["median_turns"], found["p99_turns"]) == (None, 1, None)
    assert "no rolls lead from square 10 to square 20" in wording.explain(found)
    assert "The chance of winning is 66.67%" in wording.explain(found)


def test_the_slightest_chance_of_a_trap_makes_the_expectation_infinite():
    wins = dict.fromkeys(corridor(0, 390, 6), 400)
    found = figures(Board(400, wins | dict.fromkeys(range(391, 397), 390)))
    assert (found["expected_turns"], found["median_turns"], found["p99_turns"]) == (None, 1, 3)
    assert "more than 99.99%" in wording.explain(found)


def test_a_chance_of_exactly_half_has_a_median_only_if_the_wins_come_to_an_end():
    trap = {2: 5, 6: 5, 7: 5}
    assert figures(Board(10, {1: 10} | trap), 2)["median_turns"] == 1
    assert figures(Board(10, {1: 9} | trap), 2)["median_turns"] is None


def test_a_trap_that_nobody_can_reach_changes_nothing():
    over = dict.fromkeys(range(1, 7), 30)
    with_trap = figures(Board(31, over | dict.fromkeys(range(11, 17), 10)))
    assert with_trap == figures(Board(31, over))
    assert with_trap["expected_turns"] == pytest.approx(7)


def test_a_turn_takes_one_jump_even_where_they_form_a_ring():
    found = figures(Board(4, {1: 2, 2: 1}), 1)
    assert (found["fewest_turns"], found["expected_turns"], found["reachable_squares"]) == (3, 3, 4)


def test_players_who_circle_in_step_have_a_stationary_distribution_but_never_settle():
    found = report(CLASSIC, 1, 100, 0)
    assert dict(found["stationary"]) == pytest.approx(
        dict.fromkeys((24, 25, 26, 27, 84, 85, 86), 1 / 7)
    )
    assert found["settling"] == (None, None)


@pytest.mark.parametrize(("games", "turns"), [(100, simulation.MOST_TURNS), (50_000, 200)])
def test_a_simulation_stops_at_its_limits_and_then_gives_no_mean(games, turns):
    found = report(*LONG_GAMES["one long wait"], games, 0)
    played = found["simulation"]
    assert (played["turns"], played["cut_short"], played["mean"]) == (turns, games, None)
    assert played["rolls"] <= simulation.MOST_ROLLS
    assert found["plots"]["completion"]["exact"][-1] >= 99.5
    assert len(found["plots"]["standing"]) < 320
