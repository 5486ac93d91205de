"""All that a page needs to show a stepper: the board's drawing and the search's trace."""

import json
import math
from dataclasses import asdict, dataclass
from functools import lru_cache

from problems.drawing.board import draw_bare_board
from problems.drawing.picture import Drawing
from problems.snakes.stepper_settings import StepperSettings
from problems.snakes.tracing import trace_search


@dataclass(frozen=True)
class Stepper:
    """`trace` is JSON. `outcome` is the last step's words, for a browser that cannot play it."""

    drawing: Drawing
    trace: str
    outcome: str


@lru_cache(maxsize=16)
def prepare_stepper(settings: StepperSettings) -> Stepper:
    board = settings.read_board()
    trace = trace_search(board, settings.faces)
    # As near to a square as may be, which lays out an n by n board as it is given.
    columns = math.ceil(math.sqrt(len(board.squares)))
    data = vars(board) | vars(trace)
    recorded = json.dumps(data, separators=(",", ":"), default=asdict)
    return Stepper(draw_bare_board(board, columns), recorded, trace.steps[-1].words)
