"""The headline figures of a board and a die."""

import math
from decimal import Decimal
from typing import Any

import numpy as np

from problems.snakes.chain.chain import Chain
from problems.snakes.chain.timeline import Timeline


def headline_figures(chain: Chain, timeline: Timeline) -> dict[str, Any]:
    """As `ladder chain --json` prints them. A figure that is infinite is None."""
    return {
        "expected_turns": plain(chain.expected_turns[0]),
        "fewest_turns": len(chain.best_route) or None,
        "median_turns": timeline.turns_to_win(0.5),
        "p99_turns": timeline.turns_to_win(0.99),
        "reachable_squares": len(chain.squares),
        "win_chance": float(chain.win_chances[0]),
        "expected_turns_if_won": plain(chain.expected_turns_if_won),
        "lost_squares": chain.squares[chain.is_lost].tolist(),
        "trap_squares": chain.squares[chain.is_lost & chain.is_ending].tolist(),
        "last": chain.board.last,
        "die": chain.faces,
    }


def plain(number: np.floating[Any]) -> float | None:
    """None for infinity, and an integer for what is finite but too large for a float."""
    if np.isinf(number):
        return None
    digits = np.format_float_scientific(number, precision=14)
    return int(Decimal(digits)) if math.isinf(float(digits)) else float(digits)
