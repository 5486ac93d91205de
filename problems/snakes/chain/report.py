"""A board's headline figures, and all that the lab shows of it, as values that JSON can hold."""

import math
from decimal import Decimal
from typing import Any

import numpy as np

from problems.snakes.board import Board
from problems.snakes.chain import wording
from problems.snakes.chain.chain import Chain
from problems.snakes.chain.comparison import compare_games, compare_mean_squares, compare_moves
from problems.snakes.chain.simulation import Simulation, simulate
from problems.snakes.chain.solving import Numbers
from problems.snakes.chain.timeline import Moment, Timeline

SWEEP = range(2, 25)
# The charts run until this share of players has won or is in a trap.
_SHOWN_SHARE = 0.995
_FEWEST_SHOWN_TURNS = 12
_MOST_POINTS = 250
# The slider stops at each of these first turns, however far apart the later ones lie.
_SINGLE_TURNS = 60


def report(board: Board, faces: int, games: int, seed: int) -> dict[str, Any]:
    chain = Chain(board, faces)
    timeline = Timeline(chain)
    figures = headline_figures(chain, timeline)
    horizon = _horizon(chain, timeline)
    simulation = simulate(board, faces, games, seed, figures["lost_squares"], horizon.turns)
    turns, distributions = horizon.clock.series(horizon.ticks, _MOST_POINTS)
    early = timeline.clock.series(min(horizon.turns, _SINGLE_TURNS), _SINGLE_TURNS)
    stops = dict(zip(turns, distributions, strict=True)) | dict(zip(*early, strict=True))
    squares, moves = chain.squares.tolist(), compare_moves(chain, simulation)
    sweep = [(each, _plain(Chain(board, each).expected_turns[0])) for each in SWEEP]
    return {
        "figures": figures,
        "turns_left": list(zip(squares, map(_plain, chain.expected_turns), strict=True)),
        "route": [roll.end for roll in chain.best_route],
        "sweep": sweep,
        "stationary": [
            (squares[state], float(chain.limit[0, state])) for state in chain.is_ending.nonzero()[0]
        ],
        "settling": timeline.settling(),
        "simulation": compare_games(simulation),
        "moves": {key: value for key, value in moves.items() if key != "cells"},
        "plots": {
            "last": board.last,
            "jumps": list(board.jumps.items()),
            "die": faces,
            "completion": _completion(turns, distributions @ chain.is_goal, figures, simulation),
            "standing": [_standing(turn, chain.on_squares(stops[turn])) for turn in sorted(stops)],
            "sweep": [_bar(*each) for each in sweep],
            "meanSquare": compare_mean_squares(chain, timeline.clock, simulation),
            "moves": moves["cells"],
        },
    }


def headline_figures(chain: Chain, timeline: Timeline) -> dict[str, Any]:
    """As `ladder chain --json` prints them. A figure that is infinite is None."""
    return {
        "expected_turns": _plain(chain.expected_turns[0]),
        "fewest_turns": len(chain.best_route) or None,
        "median_turns": timeline.turns_to_win(0.5),
        "p99_turns": timeline.turns_to_win(0.99),
        "reachable_squares": len(chain.squares),
        "win_chance": float(chain.win_chances[0]),
        "expected_turns_if_won": _plain(chain.expected_turns_if_won),
        "lost_squares": chain.squares[chain.is_lost].tolist(),
        "trap_squares": chain.squares[chain.is_lost & chain.is_ending].tolist(),
        "last": chain.board.last,
        "die": chain.faces,
    }


def _plain(number: np.floating[Any]) -> float | None:
    """None for infinity, and an integer for what is finite but too large for a float."""
    if np.isinf(number):
        return None
    digits = np.format_float_scientific(number, precision=14)
    return int(Decimal(digits)) if math.isinf(float(digits)) else float(digits)


def _horizon(chain: Chain, timeline: Timeline) -> Moment:
    moment = timeline.arrival(chain.is_ending, _SHOWN_SHARE)
    least = max(_FEWEST_SHOWN_TURNS, len(chain.best_route))
    if chain.is_lost.any():
        # Long enough to see what life in the trap is like.
        least += _FEWEST_SHOWN_TURNS
    return moment if moment.turns >= least else Moment(timeline.clock, least)


def _completion(
    turns: list[int], won: Numbers, figures: dict[str, Any], simulation: Simulation
) -> dict[str, Any]:
    # A browser's numbers end at 10³⁰⁸, so long games are counted in a power of ten.
    exponent = len(str(turns[-1])) - 1 if turns[-1] >= 10**6 else 0
    simulated = 1 - simulation.in_play / simulation.in_play[0]
    known = [turn for turn in turns if turn < len(simulated) or not simulation.cut_short]
    marks = {"Half": figures["median_turns"], "99%": figures["p99_turns"]}
    return {
        "unit": wording.power_of_ten(exponent) if exponent else "",
        "turns": [turn / 10**exponent for turn in turns],
        "exact": (won * 100).round(3).tolist(),
        "simulated": [round(100 * simulated[min(turn, len(simulated) - 1)], 3) for turn in known],
        "marks": [
            {"turn": turn / 10**exponent, "label": f"{name}: {wording.number(turn)}"}
            for name, turn in marks.items()
            if turn is not None and turn <= turns[-1]
        ],
    }


def _standing(turn: int, chances: Numbers) -> dict[str, Any]:
    """In millionths, rounded up so that 0 means that nobody is there."""
    millionths = np.ceil(chances * 1e6 * (1 - 1e-12)).astype(int)
    return {"turn": wording.number(turn), "millionths": millionths.tolist()}


def _bar(faces: int, turns: float | None) -> dict[str, Any]:
    logarithm = None if turns is None else math.log10(turns)
    return {"die": faces, "logarithm": logarithm, "label": wording.number(turns, 2)}
