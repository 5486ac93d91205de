"""The linear system behind every expectation, solved accurately however long the game.

The textbook solves (I - Q) x = b. Its diagonal, one less the chance of staying, cancels: an
expectation of 10¹⁶ turns has no right digit left, and may come out negative. Grassmann, Taksar
and Heyman's elimination adds up the chances of leaving instead, and so never subtracts.
"""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

_LARGEST_RESIDUAL = 1e-10


def solve(moves: Numbers, exits: Numbers, rewards: Numbers) -> Numbers:
    """From each state, the expected sum of each column of `rewards` until the walk exits.

    `moves` is Q, and `exits` what its rows lack of 1. Every state must lead to an exit.
    """
    # Expectations pass 10⁵⁰⁰ on some boards, and a double ends at 10³⁰⁸.
    moves, exits, totals = (each.astype(np.longdouble) for each in (moves, exits, rewards))
    for state in reversed(range(len(exits))):
        onward = moves[state, :state]
        leaving = onward.sum() + exits[state]
        onward /= leaving
        totals[state] /= leaving
        # Whoever would have come here now goes straight to where this state leads.
        sources = moves[:state, state].nonzero()[0]
        if len(sources):
            arriving = moves[sources, state, None]
            first = (onward > 0).argmax()
            moves[sources, first:state] += arriving * onward[first:]
            exits[sources] += arriving[:, 0] * (exits[state] / leaving)
            totals[sources] += arriving * totals[state]
    for state in range(len(exits)):
        targets = moves[state, :state].nonzero()[0]
        totals[state] += moves[state, targets] @ totals[targets]
    return totals


def turns_until_exit(moves: Numbers, exits: Numbers) -> Numbers:
    """The row sums of (I - Q)⁻¹, by LAPACK where that is provably accurate, as it is far faster."""
    ones = np.ones((len(exits), 1))
    system = np.eye(len(exits)) - moves
    with suppress(np.linalg.LinAlgError), np.errstate(all="ignore"):
        turns: Numbers = np.linalg.solve(system, ones)
        # The inverse has no negative entry, so the residual bounds each relative error.
        doubt = abs(system @ turns - ones) + abs(turns) * np.finfo(float).eps
        if (doubt < _LARGEST_RESIDUAL).all():
            return turns[:, 0]
    return solve(moves, exits, ones)[:, 0]
