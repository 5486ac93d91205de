"""The flagship's answers, held against a second method and against known figures."""

import json

import pytest

from problems.grading.rules import find_invalid
from problems.store.bundled import CATALOGUE
from problems.styles.values import encode_lines
from tests.problems.catalogue.brute_force import assert_references_agree, small_inputs


@pytest.fixture
def package(read_once):
    return read_once(CATALOGUE / "snakes-and-ladders")


def jumps_of(board):
    """Walks the board from its bottom left corner, turning at each edge."""
    row, column, step = len(board) - 1, 0, 1
    jumps = {}
    for square in range(1, len(board) ** 2 + 1):
        if board[row][column] != -1:
            jumps[square] = board[row][column]
        if 0 <= column + step < len(board):
            column += step
        else:
            row, step = row - 1, -step
    return jumps


def play_every_game(board):
    """Keeps all the squares on which a game of exactly so many rolls can stand."""
    jumps, last = jumps_of(board), len(board) ** 2
    squares = {1}
    for rolls in range(last):
        if last in squares:
            return rolls
        landings = {square + die for square in squares for die in (1, 2, 3, 4, 5, 6)}
        squares = {jumps.get(landing, landing) for landing in landings if landing <= last}
    return -1


def test_every_answer_agrees_with_a_brute_force(package):
    for case in package.cases:
        assert int(case.data.answer) == play_every_game(json.loads(case.data.input)), case.name


def small_board(rng):
    n, density = rng.randint(2, 6), rng.random()
    cells = [rng.randint(1, n * n) if rng.random() < density else -1 for _ in range(n * n - 2)]
    cells = [-1, *cells, -1]
    rows = [cells[start : start + n] for start in range(0, n * n, n)]
    return ([row[::-1] if height % 2 else row for height, row in enumerate(rows)][::-1],)


@pytest.mark.slow
def test_the_references_agree_with_a_brute_force_on_small_boards(package):
    assert_references_agree(package, play_every_game, small_inputs(small_board))


@pytest.mark.parametrize(
    ("n", "jumps", "answer"),
    [
        (6, {2: 15, 14: 35, 17: 13}, 4),
        (2, {2: 3}, 1),
        (4, {2: 9, 9: 16}, 2),
        (4, {2: 8, 8: 16}, 2),
        (4, dict.fromkeys(range(2, 8), 1), -1),
        (4, dict.fromkeys(range(8, 14), 1), -1),
        (20, {2: 400}, 1),
        (20, {}, 67),
        (20, {square: square - 4 for square in range(7, 400)}, 196),
        (3, {7: 1}, 2),
    ],
)
def test_each_known_board_is_a_case_with_its_known_answer(package, n, jumps, answer):
    boards = [(json.loads(case.data.input), int(case.data.answer)) for case in package.cases]
    found = [given for board, given in boards if len(board) == n and jumps_of(board) == jumps]
    assert found == [answer]


def test_the_generated_boards_vary_in_size_and_answer(package):
    assert sum(case.is_sample for case in package.cases) == 2
    assert len(package.cases) == 100
    generated = [case.data for case in package.cases if case.is_generated]
    assert {len(json.loads(data.input)) for data in generated} == set(range(2, 21))
    answers = [int(data.answer) for data in generated]
    assert answers.count(-1) >= 3
    assert len(set(answers)) >= 20


@pytest.mark.parametrize(
    ("board", "rule"),
    [
        ([], "2 to 20 rows, not 0"),
        ([[-1] * 21] * 21, "2 to 20 rows, not 21"),
        ([[-1, -1], [-1]], "board[1] has length 1"),
        ([[-1, 0], [-1, -1]], "board[0][1] is 0"),
        ([[-1, 5], [-1, -1]], "a square from 1 to 4"),
        ([[-1, -1], [2, -1]], "first square, so board[1][0] must be -1"),
        ([[2, -1], [-1, -1]], "last square, so board[0][0] must be -1"),
        ([[-1, -1, 2], [-1] * 3, [-1] * 3], "last square, so board[0][2] must be -1"),
    ],
)
def test_a_board_that_breaks_a_constraint_is_told_which(package, board, rule):
    assert rule in find_invalid(package.task, [encode_lines([board])])[0]
