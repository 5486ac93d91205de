"""Finds the known wrong solutions that behave just as a learner's does.

One different answer rules a solution out. A false accusation is worse than none, so evidence that
is thin or unfinished names nothing.
"""

from collections.abc import Sequence
from random import Random

from problems.analysis.diagnosis.behaviour import (
    HANGS,
    NO_ANSWER,
    NODE_FAULTS,
    RIGHT,
    Observer,
    are_alike,
    verdict_of,
)
from problems.analysis.diagnosis.probe_set import ProbeSet
from problems.analysis.search.prober import Failure
from problems.analysis.slicing import Deadline
from problems.analysis.visible_problem import VisibleProblem, WrongSolution

_FEWEST_SHARED_FAILURES = 4
_FEWEST_DIFFERENCES = 2
# Two solutions with the same mistake may hang on different inputs, if they work in another order.
# So with a trap that is known to hang, a few hangs may differ if many wrong answers are the same.
_MOST_ODD_HANGS, _WRONG_ANSWERS_TO_EXCUSE_THEM = 6, 8
_BATCH_PROBES = 100
# A stall is a probe on which the learner's code is expected to give no answer.
_SECONDS_FOR_MORE_STALLS = 0.25


class Matching:
    def __init__(self, problem: VisibleProblem, probe_set: ProbeSet, learner: Observer) -> None:
        self._problem, self._learner = problem, learner
        self._probes, self._rows = probe_set.probes, probe_set.behaviours
        # With a row missing, a match could not be told from that row's trap.
        self._candidates = list(range(len(self._rows))) if probe_set.is_complete else []
        self._seen: dict[int, str] = {}
        pairs = zip(problem.wrong_solutions, self._rows, strict=True)
        self.traps_that_hang = {each.trap for each, row in pairs if HANGS in row}

    def run(self, deadline: Deadline) -> list[WrongSolution]:
        """The solutions that match, all of one trap and the closest first; or none."""
        waiting = list(range(len(self._probes)))
        stalls: list[int] = []
        while waiting and (self._candidates or not self.failures()):
            if deadline.has_passed:
                self._candidates = []
                break
            waiting = waiting[self._try(waiting[:_BATCH_PROBES]) :]
            for stall in set(self._seen.values()).intersection(NO_ANSWER):
                stalls += [index for index in waiting if self._may_cause(index, stall)]
                waiting = [index for index in waiting if not self._may_cause(index, stall)]
        self._sample(stalls, deadline)
        self._candidates = sorted(
            filter(self._is_convincing, self._candidates),
            key=lambda wrong: len(self._unlike(wrong)),
        )
        matches = [self._problem.wrong_solutions[wrong] for wrong in self._candidates]
        return matches if len({each.trap for each in matches}) == 1 else []

    def failures(self) -> list[Failure]:
        """Those seen, the simplest first. After a match, only those that it explains."""
        odd = self._unlike(self._candidates[0]) if self._candidates else []
        return [
            Failure(self._probes[index], verdict_of(behaviour))
            for index, behaviour in sorted(self._seen.items())
            if behaviour != RIGHT and index not in odd
        ]

    def _may_cause(self, index: int, stall: str) -> bool:
        """A hang or a crash costs a wait and a new sandbox, so such probes are only sampled."""
        return any(self._rows[wrong][index] == stall for wrong in self._candidates)

    def _sample(self, stalls: list[int], deadline: Deadline) -> None:
        """A few of different sizes, the largest among them; and more if they turn out cheap."""
        stalls, spare = sorted(stalls), Deadline(_SECONDS_FOR_MORE_STALLS)
        count = _FEWEST_SHARED_FAILURES - 1
        needed = stalls[:: -max(1, len(stalls) // count)][:count]
        shuffled = Random(0).sample(stalls, len(stalls))
        waiting = needed + [index for index in shuffled if index not in needed]
        while waiting and self._candidates and (waiting[0] in needed or not spare.has_passed):
            if deadline.has_passed:
                self._candidates = []
            else:
                waiting = waiting[self._try(waiting[:_BATCH_PROBES]) :]

    def _try(self, indexes: Sequence[int]) -> int:
        """Returns how many of them were tried."""
        behaviours = self._learner.step([self._probes[index] for index in indexes])
        self._seen.update(zip(indexes, behaviours, strict=False))
        self._candidates = list(filter(self._is_possible, self._candidates))
        return len(behaviours)

    def _unlike(self, wrong: int) -> list[int]:
        row, comparison = self._rows[wrong], self._problem.task.comparison
        return [i for i, each in self._seen.items() if not are_alike(row[i], each, comparison)]

    def _is_possible(self, wrong: int) -> bool:
        unlike, row = self._unlike(wrong), self._rows[wrong]
        return not unlike or (
            self._problem.wrong_solutions[wrong].trap in self.traps_that_hang
            and len(unlike) <= _MOST_ODD_HANGS
            and all(HANGS in (row[index], self._seen[index]) for index in unlike)
        )

    def _is_convincing(self, wrong: int) -> bool:
        unlike, trap = self._unlike(wrong), self._problem.wrong_solutions[wrong].trap
        shared = [each for index, each in self._seen.items() if index not in unlike]
        answers = [each for each in shared if each not in NO_ANSWER]
        if unlike and len(answers) - answers.count(RIGHT) < _WRONG_ANSWERS_TO_EXCUSE_THEM:
            return False
        return (
            len(shared) - shared.count(RIGHT) >= _FEWEST_SHARED_FAILURES
            # Code that never runs, as with a misspelt name, would match a trap that always crashes.
            and bool(answers or set(shared).intersection(NODE_FAULTS))
            and all(
                len(set(self._unlike(index)).difference(unlike)) >= _FEWEST_DIFFERENCES
                for index, other in enumerate(self._problem.wrong_solutions)
                if other.trap != trap
            )
        )
