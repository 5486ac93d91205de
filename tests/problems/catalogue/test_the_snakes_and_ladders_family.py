"""The flagship's four relatives, held against other methods and against known figures."""

import json

import numpy as np
import pytest

from problems.definition.case import CaseData
from problems.grading.rules import Rules, find_invalid
from problems.store.bundled import CATALOGUE
from problems.styles.values import decode_lines, encode_lines
from tests.problems.catalogue.brute_force import assert_references_agree, small_inputs
from tests.problems.catalogue.test_snakes_and_ladders import jumps_of, small_board

pytestmark = pytest.mark.slow

CLASSIC_LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
CLASSIC_SNAKES = {16: 6, 48: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def track(n, jumps):
    return [jumps.get(square, -1) for square in range(n)]


def small_track(rng):
    n, density = rng.randint(2, 24), rng.random()
    highest = rng.choice([lambda square: square, lambda square: n - 1])
    starts = [square for square in range(1, n - 1) if rng.random() < density]
    return (track(n, {square: rng.randint(0, highest(square)) for square in starts}),)


def small_board_and_die(rng):
    return *small_board(rng), rng.randint(1, rng.choice([3, 8, 40]))


def best_game(first, last, jumps, faces):
    """Works backward from the last square, by the squares that win in one roll more."""
    games = {last: []}
    while True:
        longer = {
            square: [roll, *games[end]]
            for square in range(first, last)
            for roll in range(1, min(faces, last - square) + 1)
            if square not in games and (end := jumps.get(square + roll, square + roll)) in games
        }
        games |= longer
        if first in games or not longer:
            return games.get(first, [])


def fewest_rolls(cells):
    jumps = {square: end for square, end in enumerate(cells) if end != -1}
    return len(best_game(0, len(cells) - 1, jumps, 6)) or -1


def shortest_route(board, faces=6):
    return best_game(1, len(board) ** 2, jumps_of(board), faces)


def fewest_rolls_with_any_die(board, faces):
    return len(shortest_route(board, faces)) or -1


def expected_turns(cells):
    """Adds up the chances that the game is still on after 0, 1, 2 and up to 2**32 turns."""
    last = len(cells) - 1
    step = np.zeros((last + 1, last + 1))
    for square in range(last):
        for landing in range(square + 1, square + 7):
            end = square if landing > last else landing if cells[landing] == -1 else cells[landing]
            step[square, end] += 1 / 6
    power, turns = step[:last, :last], np.ones(last)
    for _ in range(32):
        turns, power = turns + power @ turns, power @ power
    # Of a game of 10**7 turns on average, a chance of about e**-429 is left by now.
    return -1.0 if power[0].sum() > 1e-100 else float(turns[0])


FAMILY = {
    "fewest-rolls": (fewest_rolls, small_track),
    "snakes-and-ladders-route": (shortest_route, small_board),
    "snakes-and-ladders-k-faces": (fewest_rolls_with_any_die, small_board_and_die),
    "expected-turns": (expected_turns, small_track),
}


@pytest.mark.parametrize("slug", FAMILY)
def test_the_references_agree_with_a_brute_force_on_small_inputs(read_once, slug):
    brute_force, make = FAMILY[slug]
    assert_references_agree(read_once(CATALOGUE / slug), brute_force, small_inputs(make, 200))


@pytest.mark.parametrize("slug", FAMILY)
def test_every_stored_answer_agrees_with_the_brute_force(read_once, slug):
    brute_force, _ = FAMILY[slug]
    for case in read_once(CATALOGUE / slug).cases:
        stored, found = json.loads(case.data.answer), brute_force(*decode_lines(case.data.input))
        if isinstance(stored, list):
            stored, found = len(stored), len(found)
        assert stored == pytest.approx(found, rel=1e-8), case.name


@pytest.mark.parametrize(
    ("slug", "jumps", "answer"),
    [
        ("fewest-rolls", [-1, -1, 6, -1, -1, -1, -1, -1, 3, -1], 2),
        ("expected-turns", track(101, CLASSIC_LADDERS | CLASSIC_SNAKES), 39.5984),
        # The wait for eight sixes in a row.
        ("expected-turns", track(49, {s: 0 for s in range(48) if s % 6}), (6**9 - 6) / 5),
    ],
)
def test_each_known_track_is_a_case_with_its_known_answer(read_once, slug, jumps, answer):
    answers = {case.data.input: case.data.answer for case in read_once(CATALOGUE / slug).cases}
    assert float(answers[encode_lines([jumps])]) == pytest.approx(answer, rel=1e-9, abs=5e-5)


@pytest.mark.parametrize(
    ("rolls", "objection"),
    [
        ([2, 6], None),
        ([5, 3], None),
        ([], "You return no rolls, but this game can be won."),
        ([1, 7], "Roll number 2 is 7, but the die shows 1 to 6."),
        ([0, 2, 6], "Roll number 1 is 0, but the die shows 1 to 6."),
        ([6, 6], "Roll number 2 is 6, which leads from square 7 past the last square, 9."),
        ([2, 6, 1], "Roll number 3 is 1, which leads from square 9 past the last square, 9."),
        ([3, 5], "Your rolls end on square 6, not on the last square, 9."),
        ([2, 2, 4], "Your 3 rolls win, but 2 would do."),
    ],
)
def test_a_route_is_judged_by_playing_it(read_once, rolls, objection):
    snake_on_four = encode_lines([[[-1, -1, -1], [-1, -1, 1], [-1, -1, -1]]])
    with Rules(read_once(CATALOGUE / "snakes-and-ladders-route").task) as rules:
        case = CaseData(snake_on_four, b"[2,6]")
        assert rules.check([(case, encode_lines([rolls]))]) == [objection]


@pytest.mark.parametrize(
    ("slug", "arguments", "rule"),
    [
        ("fewest-rolls", [[-1]], "2 to 400 squares, not 1"),
        ("fewest-rolls", [[-1] * 401], "2 to 400 squares, not 401"),
        ("fewest-rolls", [[-1, 3, -1]], "jumps[1] is 3"),
        ("fewest-rolls", [[1, -1]], "first square, so jumps[0] must be -1"),
        ("fewest-rolls", [[-1, 0]], "last square, so jumps[1] must be -1"),
        ("snakes-and-ladders-route", [[[-1, 5], [-1, -1]]], "a square from 1 to 4"),
        ("snakes-and-ladders-k-faces", [[[-1, -1], [-1, -1]], 0], "1 to 400 faces, not 0"),
        ("snakes-and-ladders-k-faces", [[[-1, -1], [-1, -1]], 401], "1 to 400 faces, not 401"),
        ("expected-turns", [[-1] * 102], "2 to 101 squares, not 102"),
        ("expected-turns", [track(55, {s: 0 for s in range(54) if s % 6})], "not 12,093,234"),
    ],
)
def test_an_input_that_breaks_a_constraint_is_told_which(read_once, slug, arguments, rule):
    assert rule in find_invalid(read_once(CATALOGUE / slug).task, [encode_lines(arguments)])[0]
