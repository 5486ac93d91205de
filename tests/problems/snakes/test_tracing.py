"""The search that the stepper plays, and the boards that it takes."""

import random
import re

import pytest
import yaml
from pydantic import ValidationError

from problems.definition.study_material import Study
from problems.drawing.drawings import draw
from problems.lessons.steppers import prepare_stepper
from problems.snakes.game import Game
from problems.snakes.stepper_settings import StepperSettings
from problems.snakes.tracing import trace_search
from problems.store.bundled import CATALOGUE
from sandbox.languages.signature import FunctionSignature, Parameter


def ends_from(game, square):
    landings = (square + roll for roll in range(1, game.faces + 1))
    return [game.jumps.get(each, each) for each in landings if each <= game.last]


def relaxed_rolls(game):
    """By another method: improve the counts until nothing changes."""
    rolls, before = {game.first: 0}, None
    while rolls != before:
        before = dict(rolls)
        for square, count in before.items():
            for end in ends_from(game, square):
                rolls[end] = min(rolls.get(end, count + 1), count + 1)
    return rolls


def random_games(count=300):
    rng = random.Random(1)
    for _ in range(count):
        first, last = rng.randint(0, 1), rng.randint(3, 40)
        starts = rng.sample(range(first + 1, last), rng.randint(0, last - first - 1))
        jumps = {start: rng.randint(first, last) for start in starts}
        yield Game(first, last, jumps, rng.choice([1, 2, 3, 6]))


def test_its_counts_and_its_route_agree_with_relaxation():
    endings = set()
    for game in random_games():
        trace, rolls = trace_search(game), relaxed_rolls(game)
        endings.add(trace.steps[-1].kind)
        assert dict(trace.visits).items() <= rolls.items()
        if game.last in rolls:
            square = game.first
            for roll in trace.route:
                assert roll.start == square < roll.landing <= square + game.faces
                assert roll.end == game.jumps.get(roll.landing, roll.landing)
                square = roll.end
            assert (square, len(trace.route)) == (game.last, rolls[game.last])
        else:
            assert (trace.steps[-1].kind, trace.route, dict(trace.visits)) == ("lost", [], rolls)
    assert endings == {"won", "lost"}


def test_each_step_does_to_a_real_queue_what_it_says():
    for game in random_games(60):
        trace = trace_search(game)
        squares = [visit.square for visit in trace.visits]
        queue, visited, untried = [game.first], {game.first}, []
        for step in trace.steps:
            if step.kind == "roll":
                assert step.end == untried.pop(0)
                assert ("is new" in step.words) == (step.end not in visited)
                queue += {step.end} - visited
                visited.add(step.end)
            elif step.kind in ("take", "won"):
                assert untried == []
                untried = ends_from(game, queue.pop(0))
            assert squares[step.taken : step.visited] == queue
            assert set(squares[: step.visited]) == visited


def test_it_tells_of_the_jump_that_is_not_taken():
    steps = trace_search(Game(0, 15, {2: 8, 8: 15}, 6)).steps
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
        ["2>15", "17>13"],
        {"2": 15, "17": 13},
    ],
)
def test_jumps_read_the_same_however_they_are_typed(jumps):
    assert StepperSettings(last=20, jumps=jumps).read_jumps() == {2: 15, 17: 13}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"last": 400}, "the last is 1 to 399"),
        ({"first": 1, "last": 1}, "the last is 2 to 400"),
        ({"jumps": "2>21"}, "2>21 leaves the board, which is 0 to 20"),
        ({"first": 1, "jumps": "5>0"}, "5>0 leaves the board"),
        ({"jumps": "0>5"}, "starts on the first square"),
        ({"jumps": "20>5"}, "starts on the last square"),
        ({"jumps": "5>5"}, "goes nowhere"),
        ({"jumps": "5>6, 5>7"}, "Square 5 has two jumps: to 6 and to 7"),
        ({"jumps": "2>9, five>7, 3>4"}, "“five>7” is not a jump"),
        ({"jumps": "2>9>16"}, "“>16” is not a jump"),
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
    drawn = draw(bare, signature, study.editorial.walkthrough.input)
    stepper = prepare_stepper(study.editorial.stepper)
    assert stepper.drawing.svg == drawn.svg
    assert re.search(r"answer is (\d+)", stepper.outcome)[1] == study.editorial.walkthrough.answer
