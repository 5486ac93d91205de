"""The classic board's well-known figures, each computed here and compared with the literature's."""

import pytest

from problems.snakes.board import CLASSIC
from problems.snakes.chain.chain import Chain
from problems.snakes.chain.report import report
from problems.snakes.chain.simulation import simulate
from problems.snakes.chain.wording import explain
from tests.problems.snakes.oracle import figures


@pytest.fixture(scope="module")
def classic():
    return report(CLASSIC, 6, 10_000, 1)


def test_the_classic_board_has_nine_ladders_and_ten_snakes():
    ladders = [start for start, end in CLASSIC.jumps.items() if end > start]
    assert (CLASSIC.last, len(ladders), len(CLASSIC.jumps)) == (100, 9, 19)


def test_a_game_takes_39_5984_turns(classic):
    assert round(classic["figures"]["expected_turns"], 4) == 39.5984


def test_the_fewest_turns_the_median_and_the_99th_percentile(classic):
    names = ("fewest_turns", "median_turns", "p99_turns")
    assert [classic["figures"][name] for name in names] == [7, 33, 130]


@pytest.mark.parametrize(
    ("faces", "turns"), [(2, 72.01), (3, 81.18), (8, 31.97), (12, 27.07), (15, 25.84), (20, 27.22)]
)
def test_the_expectation_with_other_dice(classic, faces, turns):
    assert round(dict(classic["sweep"])[faces], 2) == turns


def test_of_d2_to_d24_the_d15_gives_the_shortest_game(classic):
    sweep = dict(classic["sweep"])
    assert list(sweep) == list(range(2, 25))
    assert min(sweep, key=sweep.get) == 15


def test_a_d1_cannot_win_and_reaches_18_squares():
    found = figures(CLASSIC, 1)
    assert (found["reachable_squares"], found["win_chance"]) == (18, 0)
    assert {found[f"{name}_turns"] for name in ("expected", "fewest", "median", "p99")} == {None}
    assert "cannot be won with a d1" in explain(found)


def test_a_turn_can_end_on_the_82_squares_that_do_not_jump(classic):
    assert classic["figures"]["reachable_squares"] == 82
    assert set(dict(classic["turns_left"])) == set(range(101)) - set(CLASSIC.jumps)


def test_the_stationary_distribution_is_all_on_100(classic):
    assert classic["stationary"] == [(100, 1)]


def test_the_powers_stop_changing_at_165_but_are_near_their_limit_only_at_244(classic):
    assert classic["settling"] == (165, 244)


def test_the_simulated_mean_is_within_five_percent(classic):
    assert classic["simulation"]["mean"] == pytest.approx(39.5984, rel=0.05)


def test_the_counted_matrix_is_within_sampling_noise(classic):
    moves = classic["moves"]
    assert moves["compared"] == (Chain(CLASSIC, 6).matrix[:-1] > 0).sum()
    assert moves["within_noise"] >= 0.99 * moves["compared"]
    assert moves["largest_gap"]["size"] < 0.05


def test_the_mean_square_ends_at_the_last_turn_that_30_games_reach(classic):
    curves, lengths = classic["plots"]["meanSquare"], simulate(CLASSIC, 6, 10_000, 1).lengths
    end = curves["turns"][-1]
    assert (lengths > end).sum() >= 30 > (lengths > end + 1).sum()
    assert curves["exact"][1] == pytest.approx((38 + 2 + 3 + 14 + 5 + 6) / 6, abs=1e-3)
    assert curves["simulated"][:60] == pytest.approx(curves["exact"][:60], abs=2)


def test_the_completion_curve_passes_half_at_33_and_99_percent_at_130(classic):
    curve = classic["plots"]["completion"]
    won = dict(zip(curve["turns"], curve["exact"], strict=True))
    assert won[6] == 0 < won[7]
    assert won[32] < 50 <= won[33]
    assert won[129] < 99 <= won[130]
    assert curve["simulated"] == pytest.approx(curve["exact"], abs=2)


def test_after_one_turn_a_sixth_of_the_players_stand_on_each_of_six_squares(classic):
    stop = classic["plots"]["standing"][1]
    standing = {square: share for square, share in enumerate(stop["millionths"]) if share}
    assert (stop["turn"], standing) == ("1", dict.fromkeys((2, 3, 5, 6, 14, 38), 166_667))


def test_a_seed_decides_the_rolls():
    first, again, other = (simulate(CLASSIC, 6, 100, seed).lengths.tolist() for seed in (4, 4, 5))
    assert first == again != other
