"""A simulation laid over the exact results."""

from typing import Any

import numpy as np

from problems.snakes.chain.chain import Chain
from problems.snakes.chain.simulation import Simulation
from problems.snakes.chain.timeline import Clock

# The mean of fewer games than this is noise.
FEWEST_IN_PLAY = 30
_MOST_POINTS = 250


def compare_games(simulation: Simulation) -> dict[str, Any]:
    """A figure is None where the games that were played cannot give it."""
    games, lengths = int(simulation.in_play[0]), simulation.lengths
    has_mean = len(lengths) > 1 and not simulation.cut_short

    def turn_of(percent: int) -> int | None:
        rank = -(-games * percent // 100)
        return int(lengths[rank - 1]) if rank <= len(lengths) else None

    return {
        "games": games,
        "won": len(lengths),
        "cut_short": simulation.cut_short,
        "turns": len(simulation.in_play) - 1,
        "rolls": int(simulation.moves.sum()),
        "mean": float(lengths.mean()) if has_mean else None,
        "standard_error": float(lengths.std(ddof=1) / len(lengths) ** 0.5) if has_mean else None,
        "shortest": int(lengths[0]) if len(lengths) else None,
        "median": turn_of(50),
        "p99": turn_of(99),
    }


def compare_moves(chain: Chain, simulation: Simulation) -> dict[str, Any]:
    """Each of `cells` is from, to, the exact chance and the times that the move was seen."""
    exact = np.zeros(simulation.moves.shape)
    exact[chain.squares] = chain.on_squares(chain.matrix)
    # Nobody rolls on the last square.
    exact[-1] = 0
    visits = simulation.moves.sum(axis=1)
    starts, ends = (exact + simulation.moves).nonzero()
    chances, seen, tries = exact[starts, ends], simulation.moves[starts, ends], visits[starts]
    noise = np.sqrt(tries * chances * (1 - chances))
    is_usual = (abs(seen - tries * chances) <= 3 * noise)[tries > 0]
    gaps = np.where(tries > 0, abs(seen / np.maximum(tries, 1) - chances), 0)
    worst = gaps.argmax()
    columns = (starts, ends, chances.round(6), seen)
    return {
        "cells": list(zip(*(column.tolist() for column in columns), strict=True)),
        "compared": len(is_usual),
        "within_noise": int(is_usual.sum()),
        "largest_gap": {
            "size": float(gaps[worst]),
            "start": int(starts[worst]),
            "end": int(ends[worst]),
            "tries": int(tries[worst]),
        },
    }


def compare_mean_squares(chain: Chain, clock: Clock, simulation: Simulation) -> dict[str, Any]:
    last_turn = max(int((simulation.in_play >= FEWEST_IN_PLAY).sum()) - 1, 0)
    turns, distributions = clock.series(last_turn, _MOST_POINTS)
    if turns[-1] > last_turn:
        turns[-1], distributions[-1] = last_turn, clock.after(last_turn)
    playing = distributions[:, ~chain.is_goal]
    exact = playing @ chain.squares[~chain.is_goal] / playing.sum(axis=1)
    return {
        "turns": turns,
        "exact": exact.round(3).tolist(),
        "simulated": simulation.mean_squares[turns].round(3).tolist(),
    }
