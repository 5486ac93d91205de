"""The search that the stepper plays, and the boards that it takes."""

import random
import re

import pytest
import yaml
from pydantic import ValidationError

from problems.definition.study_material import Study
from problems.drawing.drawings import draw
from problems.lessons.steppers import prepare_stepper
from problems.snakes.board import Board, read_typed
from problems.snakes.stepper_settings import StepperSettings
from problems.snakes.tracing import trace_search
from problems.store.bundled import CATALOGUE
from problems.styles import style_of
from sandbox.languages.signature import FunctionSignature, Parameter


def ends_from(board, faces, square):
    landings = (square + roll for roll in range(1, faces + 1))
    return [board.jumps.get(each, each) for each in landings if each <= board.last]


def relaxed_rolls(board, faces):
    """By another method: improve the counts until nothing changes."""
    rolls, before = {board.first: 0}, None
    while rolls != before:
        before = dict(rolls)
        for square, count in before.items():
            for end in ends_from(board, faces, square):
                rolls[end] = min(rolls.get(end, count + 1), count + 1)
    return rolls


def random_games(count=300):
    rng = random.Random(1)
    for _ in range(count):
        first, last = rng.randint(0, 1), rng.randint(3, 40)
        starts = rng.sample(range(first + 1, last), rng.randint(0, last - first - 1))
        jumps = {start: rng.randint(first, last) for start in starts}
        yield Board(last, jumps, first), rng.choice([1, 2, 3, 6])


def test_its_counts_and_its_route_agree_with_relaxation():
    endings = set()
    for board, faces in random_games():
        trace, rolls = trace_search(board, faces), relaxed_rolls(board, faces)
        endings.add(trace.steps[-1].kind)
        assert dict(trace.visits).items() <= rolls.items()
        if board.last in rolls:
            square = board.first
            for roll in trace.route:
                assert roll.start == square < roll.landing <= square + faces
                assert roll.end == board.jumps.get(roll.landing, roll.landing)
                square = roll.end
            assert (square, len(trace.route)) == (board.last, rolls[board.last])
        else:
            assert (trace.steps[-1].kind, trace.route, dict(trace.visits)) == ("lost", [], rolls)
    assert endings == {"won", "lost"}


def test_each_step_does_to_a_real_queue_what_it_says():
    for board, faces in random_games(60):
        trace = trace_search(board, faces)
        squares = [visit.square for visit in trace.visits]
        queue, visited, untried = [board.first], {board.first}, []
        for step in trace.steps:
            if step.kind == "roll":
                assert step.end == untried.pop(0)
                assert ("is new" in step.words) == (step.end not in visited)
                queue += {step.end} - visited
                visited.add(step.end)
            elif step.kind in ("take", "won"):
                assert untried == []
                untried = ends_from(board, faces, queue.pop(0))
            assert squares[step.taken : step.visited] == queue
            assert set(squares[: step.visited]) == visited


def test_it_tells_of_the_jump_that_is_not_taken():
    steps = trace_search(Board(15, {2: 8, 8: 15}), 6).steps
    assert steps[3].words == (
        "Roll 2 from 0: land on 2 and climb to 8, but take no second jump. "
        "Square 8 is new: it takes 1 roll, and is queued."
    )
    assert steps[-1].words == "Square 15 is the goal, so the answer is 2 rolls: 0 → 3 → 8 ↑ 15."


@pytest.mark.parametrize(
    "jumps",
    [
        "2>15, 17>13",
        " 2 > 15\u00a0 17 > 13. ",
        "2->15;17=>13",
        "2 to 15\r\n17 TO 13",
        "2→15,17-13,2>15,",
        "2to15.17To13",
        ". 2 >\n\n15 ... 17\n:13",
        "2 15\n17,13",
        ["2>15", "17>13"],
        {"2": 15, "17": 13},
    ],
)
def test_jumps_read_the_same_however_they_are_typed(jumps):
    assert StepperSettings(last=20, jumps=jumps).read_board().jumps == {2: 15, 17: 13}


def test_a_jump_to_its_own_square_is_no_jump_wherever_it_is_given():
    assert read_typed(9, "5>5 2>7") == Board(9, {2: 7, 5: 5}) == Board(9, {2: 7})
    with_it, without = (StepperSettings(last=9, jumps=each) for each in ("5>5 2>7", "2>7"))
    assert prepare_stepper(with_it) == prepare_stepper(without)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"last": 400}, "the last is 1 to 399"),
        ({"first": 1, "last": 1}, "the last is 2 to 400"),
        ({"jumps": "2>21"}, "“2>21”: square 21 is past the last square, 20"),
        ({"first": 1, "jumps": "5>0"}, "“5>0”: there is no square 0; play starts on 1"),
        ({"jumps": "0>5"}, "no roll lands on square 0"),
        ({"first": 1, "jumps": "1>5"}, "no roll lands on square 1"),
        ({"jumps": "20>5"}, "the game ends on square 20"),
        ({"jumps": "5>6, 5>7"}, "“5>7”: square 5 already jumps to 6"),
        ({"jumps": "2>9, five>7, 3>4"}, "“five>7”: the square to jump from must be a whole number"),
        ({"jumps": "2>9>16"}, "“2>9>16” is not a jump"),
        ({"faces": 13}, "less than or equal to 12"),
    ],
)
def test_a_bad_board_is_refused_with_the_cause(settings, words):
    with pytest.raises(ValidationError, match=words):
        StepperSettings(**{"last": 20} | settings)


def test_the_flagships_stepper_has_the_board_of_its_walkthrough_laid_out_alike():
    practice = yaml.safe_load((CATALOGUE / "snakes-and-ladders/practice.yaml").read_text())
    study = Study.model_validate({key: practice[key] for key in ("editorial", "drawing")})
    signature = FunctionSignature("f", (Parameter("board", "int[][]"),), "int")
    bare = study.drawing.model_copy(update={"route": False})
    drawn = draw(bare, style_of(signature), study.editorial.walkthrough.input)
    stepper = prepare_stepper(study.editorial.stepper)
    assert stepper.drawing.svg == drawn.svg
    assert re.search(r"answer is (\d+)", stepper.outcome)[1] == study.editorial.walkthrough.answer
