"""A breadth-first search of a board, recorded step by step for the stepper to play."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from problems.snakes.board import Board, Roll
from problems.wording import counted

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


def trace_search(board: Board, faces: int) -> Trace:
    arrivals = board.search(faces)
    trace = Trace(route=board.route(arrivals))
    rolls = {board.first: 0}
    taken = 0

    def record(kind: Kind, words: str, *roll: int) -> None:
        trace.steps.append(Step(kind, taken, len(rolls), words, *roll))

    record("start", f"The queue holds only square {board.first}, which takes 0 rolls.")
    for square in arrivals:
        taken += 1
        away = counted(rolls[square], "roll")
        if square == board.last:
            route = f"{board.first}{''.join(roll.written() for roll in trace.route)}"
            record("won", f"Square {square} is the goal, so the answer is {away}: {route}.")
            break
        record("take", f"Take {square} from the front of the queue. It is {away} from the start.")
        for landing in board.landings(square, faces):
            end = board.jumps.get(landing, landing)
            if end in rolls:
                outcome = f"{end} was already reached in {counted(rolls[end], 'roll')}."
            else:
                rolls[end] = rolls[square] + 1
                outcome = f"{end} is new: it takes {counted(rolls[end], 'roll')}, and is queued."
            record("roll", f"{_tell_roll(board, square, landing)} Square {outcome}", landing, end)
    else:
        record("lost", f"The queue is empty, and no roll ends on {board.last}. The answer is -1.")
    trace.visits = [Visit(*each) for each in rolls.items()]
    return trace


def _tell_roll(board: Board, square: int, landing: int) -> str:
    words = f"Roll {landing - square} from {square}"
    if (end := board.jumps.get(landing)) is None:
        return f"{words}."
    way = "climb to" if end > landing else "slide to"
    stop = ", but take no second jump" if end in board.jumps else ""
    return f"{words}: land on {landing} and {way} {end}{stop}."
