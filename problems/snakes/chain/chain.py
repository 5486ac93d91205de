"""A board and a die as a transition matrix, and what follows from it whatever the turn."""

from functools import cached_property

import numpy as np

from problems.snakes.board import Board
from problems.snakes.chain.solving import Mask, Numbers, solve, turns_until_exit


class Chain:
    """Its states are the squares on which a turn can end, in order. State 0 is the start."""

    def __init__(self, board: Board, faces: int) -> None:
        arrivals = board.search(faces)
        self.board, self.faces = board, faces
        self.best_route = board.route(arrivals)
        self.squares = np.array(sorted(arrivals))
        self.is_goal: Mask = self.squares == board.last
        self.matrix = self._transitions()

    def _transitions(self) -> Numbers:
        last, size = self.board.last, len(self.squares)
        ends = np.array([self.board.jumps.get(square, square) for square in self.board.squares])
        here = self.squares[:, None]
        landings = here + np.arange(1, self.faces + 1)
        targets = np.where(landings > last, here, ends[np.minimum(landings, last)])
        cells = np.arange(size)[:, None] * size + np.searchsorted(self.squares, targets)
        return np.bincount(cells.ravel(), minlength=size * size).reshape(size, size) / self.faces

    def _leading_to(self, targets: Mask) -> Mask:
        sources = self.matrix.T > 0
        found = newest = targets
        while newest.any():
            newest = sources[newest].any(axis=0) & ~found
            found = found | newest
        return found

    def _within(self, inside: Mask) -> tuple[Numbers, Numbers]:
        """The moves among these states, and each one's chance of leaving them."""
        rows = self.matrix[inside]
        return rows[:, inside], rows[:, ~inside].sum(axis=1)

    @cached_property
    def is_lost(self) -> Mask:
        """The states from which no rolls reach the last square."""
        return ~self._leading_to(self.is_goal)

    @cached_property
    def expected_turns(self) -> Numbers:
        """From each state. Infinite wherever there is any chance of being lost."""
        is_sure = ~self._leading_to(self.is_lost) & ~self.is_goal
        turns = np.where(self.is_goal, 0, np.inf).astype(np.longdouble)
        turns[is_sure] = turns_until_exit(*self._within(is_sure))
        return turns

    @cached_property
    def endings(self) -> list[Mask]:
        """The sets of states that a player roams and never leaves: the goal, and each trap."""
        if not self.is_lost.any():
            return [self.is_goal]
        reaches = (self.matrix > 0) | np.eye(len(self.squares), dtype=bool)
        for state in range(len(reaches)):
            reaches[reaches[:, state]] |= reaches[state]
        always_returns = ~(reaches & ~reaches.T).any(axis=1)
        return [reaches[first] for first in np.unique(reaches[always_returns].argmax(axis=1))]

    @cached_property
    def is_ending(self) -> Mask:
        return np.asarray(np.any(self.endings, axis=0))

    @cached_property
    def _ending_chances(self) -> Numbers:
        """A row for each state, and a column for each ending."""
        chances = np.array(self.endings, dtype=np.longdouble).T
        if len(self.endings) == 1:
            return np.ones_like(chances)
        passing = ~self.is_ending
        chances[passing] = solve(*self._within(passing), self.matrix[passing] @ chances)
        return chances

    @cached_property
    def win_chances(self) -> Numbers:
        is_win = [(ending & self.is_goal).any() for ending in self.endings]
        return np.asarray(self._ending_chances[:, is_win].sum(axis=1))

    @cached_property
    def expected_turns_if_won(self) -> np.longdouble:
        if self.is_lost[0] or not self.is_lost.any():
            return np.longdouble(self.expected_turns[0])
        hopeful = ~self.is_lost & ~self.is_goal
        turns = solve(*self._within(hopeful), self.win_chances[hopeful, None])
        return np.longdouble(turns[0, 0] / self.win_chances[0])

    @cached_property
    def limit(self) -> Numbers:
        """The long-run share of turns on each state, from each. Row 0 is where play settles."""
        shares = np.array([self._stationary(ending) for ending in self.endings])
        return np.asarray(self._ending_chances.astype(float) @ shares.astype(float))

    def _stationary(self, ending: Mask) -> Numbers:
        """Counts the visits to each state between two visits to the first."""
        first, others = ending.argmax(), ending.copy()
        others[first] = False
        visits = np.zeros(len(ending), dtype=np.longdouble)
        visits[first] = 1
        from_others = solve(*self._within(others), np.eye(others.sum()))
        visits[others] = self.matrix[first, others] @ from_others
        return np.asarray(visits / visits.sum())

    def on_squares(self, values: Numbers) -> Numbers:
        """Spreads the last axis from states to all squares, with 0 on the others."""
        spread = np.zeros((*values.shape[:-1], self.board.last + 1))
        spread[..., self.squares] = values
        return spread
