"""The chain, the simulation, a breadth-first search and exact fractions agree on any board."""

import json
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from problems.snakes.board import Board
from problems.snakes.chain.chain import Chain
from problems.snakes.chain.report import report
from problems.snakes.chain.simulation import simulate
from problems.snakes.chain.timeline import Timeline
from tests.problems.snakes import oracle

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@st.composite
def games(draw):
    """A board and a die. Some have a wall of snakes, as chance alone seldom builds a trap."""
    last, faces = draw(st.integers(2, 24)), draw(st.integers(1, 7))
    starts = st.integers(1, last - 1)
    jumps = draw(st.dictionaries(starts, st.integers(0, last), max_size=last))
    if last > faces + 3 and draw(st.booleans()):
        trap = draw(st.integers(2, last - faces - 1))
        jumps |= {trap + roll: trap - draw(st.integers(0, 1)) for roll in range(1, faces + 1)}
        jumps[1] = draw(st.integers(trap + faces, last))
    return Board(last, jumps), faces


@seeded
@given(games())
def test_the_chance_of_winning_and_the_expectation_are_those_of_exact_fractions(game):
    chance, turns = oracle.win_chance_and_expectation(*game)
    found = oracle.figures(*game)
    assert found["win_chance"] == pytest.approx(float(chance), rel=1e-12, abs=0)
    assert found["expected_turns"] == (turns and pytest.approx(float(turns), rel=1e-10))
    assert bool(found["lost_squares"]) == (chance < 1)


@seeded
@given(games())
def test_a_square_first_holds_players_on_the_turn_at_which_a_search_finds_it(game):
    board, faces = game
    chain, distances = Chain(board, faces), oracle.distances(board, faces)
    _, distributions = Timeline(chain).clock.series(board.last, board.last)
    first_turns = (distributions > 0).argmax(axis=0).tolist()
    assert dict(zip(chain.squares.tolist(), first_turns, strict=True)) == distances
    assert oracle.figures(board, faces)["fewest_turns"] == distances.get(board.last)


@seeded
@given(games(), st.sampled_from(["0.5", "0.99"]))
def test_a_percentile_is_the_first_turn_by_which_that_share_has_won(game, share):
    turn = Timeline(Chain(*game)).turns_to_win(float(share))
    won = oracle.shares_won(*game, 200)
    first = next((turn for turn, each in enumerate(won) if each >= Fraction(share)), None)
    if first is not None:
        assert turn == first
    elif oracle.win_chance_and_expectation(*game)[0] > Fraction(share):
        assert turn == oracle.turns_to_win(*game, share)
    else:
        assert turn is None


@seeded
@given(games())
def test_the_stationary_distribution_is_where_play_settles(game):
    chain = Chain(*game)
    # Staying put half of the time changes no long-run share, and keeps a trap from pulsing.
    lazy = (chain.matrix + np.eye(len(chain.matrix))) / 2
    for _ in range(80):
        lazy = lazy @ lazy
        lazy /= lazy.sum(axis=1, keepdims=True)
    assert chain.limit == pytest.approx(lazy, abs=1e-9)
    assert chain.limit[0] @ chain.matrix == pytest.approx(chain.limit[0], abs=1e-12)


@seeded
@given(games())
def test_simulated_games_follow_the_chain_and_never_beat_the_search(game):
    board, faces = game
    found, chain, count = oracle.figures(board, faces), Chain(board, faces), 2000
    played = simulate(board, faces, count, 0, found["lost_squares"], 30)
    assert all(length >= found["fewest_turns"] for length in played.lengths[:1])
    for start, end in zip(*played.moves.nonzero(), strict=True):
        assert end in oracle.outcomes(board, faces, start)
    turns = min(len(played.in_play) - 1, 100)
    exact = Timeline(chain).clock.series(turns, turns)[1] @ chain.is_goal
    # By the Dvoretzky-Kiefer-Wolfowitz inequality, one run in a million strays further.
    assert 1 - played.in_play[: turns + 1] / count == pytest.approx(exact, abs=0.061)
    if not played.cut_short and len(played.lengths) > 200:
        noise = 5 * played.lengths.std() / len(played.lengths) ** 0.5
        assert played.lengths.mean() == pytest.approx(found["expected_turns_if_won"], abs=noise)


@settings(seeded, max_examples=25)
@given(games())
def test_every_board_has_a_whole_report(game):
    found = json.loads(json.dumps(report(*game, 100, 0), allow_nan=False))
    assert sum(share for _, share in found["stationary"]) == pytest.approx(1)
    for stop in found["plots"]["standing"]:
        assert 10**6 <= sum(stop["millionths"]) <= 10**6 + game[0].last
