"""Games played with a seeded die. It follows the rules afresh, and never sees the matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from problems.snakes.board import Board
from problems.snakes.chain.solving import Numbers

MOST_TURNS = 10_000
MOST_ROLLS = 10_000_000


@dataclass(frozen=True)
class Simulation:
    # By turn, from 0: the games not yet won, and the mean of their squares.
    in_play: NDArray[np.int64]
    mean_squares: Numbers
    # How often a turn led from each square to each.
    moves: NDArray[np.int64]
    # Games that could still have been won when a limit stopped the play.
    cut_short: int

    @property
    def lengths(self) -> NDArray[np.int64]:
        """Of the games that were won, shortest first."""
        return np.repeat(np.arange(1, len(self.in_play)), -np.diff(self.in_play))


def simulate(
    board: Board, faces: int, games: int, seed: int, lost: Sequence[int] = (), least_turns: int = 0
) -> Simulation:
    """After `least_turns`, play stops once every game that is left stands on a `lost` square."""
    size = board.last + 1
    ends = np.arange(size)
    ends[list(board.jumps)] = list(board.jumps.values())
    can_win = ~np.isin(np.arange(size), lost)
    die = np.random.default_rng(seed)
    squares = np.zeros(games, dtype=np.int64)
    moves = np.zeros(size * size, dtype=np.int64)
    in_play, mean_squares, rolls = [games], [0.0], 0
    while len(squares) and len(in_play) <= MOST_TURNS and rolls + len(squares) <= MOST_ROLLS:
        if lost and len(in_play) > least_turns and not can_win[squares].any():
            break
        rolls += len(squares)
        landings = squares + die.integers(1, faces + 1, len(squares))
        after = np.where(landings > board.last, squares, ends.take(landings, mode="clip"))
        np.add.at(moves, squares * size + after, 1)
        squares = after[after != board.last]
        in_play.append(len(squares))
        mean_squares.append(int(squares.sum()) / max(len(squares), 1))
    cut_short = int(can_win[squares].sum())
    return Simulation(np.array(in_play), np.array(mean_squares), moves.reshape(size, -1), cut_short)
