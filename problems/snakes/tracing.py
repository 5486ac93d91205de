"""A breadth-first search of a board, recorded step by step for the stepper to play."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from problems.drawing.picture import counted
from problems.snakes.game import Game, Roll

Kind = Literal["start", "take", "roll", "won", "lost"]


class Step(NamedTuple):
    """The state after a step, in terms of the trace's `visits`.

    The first `visited` of them are known, and the first `taken` of those have left the queue. So
    any step can be shown without playing those before it.
    """

    kind: Kind
    taken: int
    visited: int
    words: str
    landing: int | None = None
    end: int | None = None


class Visit(NamedTuple):
    square: int
    rolls: int


@dataclass
class Trace:
    """`visits` are in the order of joining the queue. `route` is empty where there is none."""

    visits: list[Visit] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    route: list[Roll] = field(default_factory=list)


def trace_search(game: Game) -> Trace:
    trace = Trace([Visit(game.first, 0)])
    rolls = {game.first: 0}
    arrivals: dict[int, Roll | None] = {game.first: None}
    taken = 0

    def record(kind: Kind, words: str, *roll: int) -> None:
        trace.steps.append(Step(kind, taken, len(trace.visits), words, *roll))

    record("start", f"The queue holds only square {game.first}, which takes 0 rolls.")
    while taken < len(trace.visits):
        square, count = trace.visits[taken]
        taken += 1
        if square == game.last:
            trace.route = game.route(arrivals)
            route = f"{game.first}{''.join(map(_write_roll, trace.route))}"
            answer = counted(count, "roll")
            record("won", f"Square {square} is the goal, so the answer is {answer}: {route}.")
            return trace
        away = counted(count, "roll")
        record("take", f"Take {square} from the front of the queue. It is {away} from the start.")
        for landing in range(square + 1, min(square + game.faces, game.last) + 1):
            end = game.jumps.get(landing, landing)
            if end in rolls:
                outcome = f"{end} was already reached in {counted(rolls[end], 'roll')}."
            else:
                rolls[end], arrivals[end] = count + 1, Roll(square, landing, end)
                trace.visits.append(Visit(end, count + 1))
                outcome = f"{end} is new: it takes {counted(count + 1, 'roll')}, and is queued."
            record("roll", f"{_tell_roll(game, square, landing)} Square {outcome}", landing, end)
    record("lost", f"The queue is empty, and no roll ends on {game.last}. The answer is -1.")
    return trace


def _tell_roll(game: Game, square: int, landing: int) -> str:
    words = f"Roll {landing - square} from {square}"
    if (end := game.jumps.get(landing)) is None:
        return f"{words}."
    way = "climb to" if end > landing else "slide to"
    stop = ", but take no second jump" if end in game.jumps else ""
    return f"{words}: land on {landing} and {way} {end}{stop}."


def _write_roll(roll: Roll) -> str:
    jump = f" {'↑' if roll.end > roll.landing else '↓'} {roll.end}"
    return f" → {roll.landing}{jump if roll.end != roll.landing else ''}"
