"""Finds the known wrong solutions that behave just as a learner's does.

One different answer rules a solution out. A false accusation is worse than none, so evidence that
is thin or unfinished names nothing. Each probe is weighed before the next is chosen, so the result
does not depend on how many of them a batch got through.
"""

from collections.abc import Container, Sequence

from problems.analysis.diagnosis.behaviour import (
    HANGS,
    NO_ANSWER,
    NODE_FAULTS,
    RECURSES,
    RIGHT,
    UNKNOWN,
    Observer,
    differ,
    failure_of,
    is_failure,
)
from problems.analysis.diagnosis.probe_set import ProbeSet
from problems.analysis.search.budget import Budget
from problems.analysis.search.prober import Failure
from problems.analysis.visible_problem import VisibleProblem
from problems.grading.results import Verdict

# Or all that there are, if the making of the probe set found no more.
_FEWEST_SHARED_FAILURES, _FEWEST_DIFFERENCES = 4, 2
# Two solutions with the same mistake may hang on different inputs, if they work in another order.
# So with a trap that is known to hang, a few hangs may differ if many wrong answers are the same.
_MOST_ODD_HANGS, _WRONG_ANSWERS_TO_EXCUSE_THEM = 6, 8
# How long it looks for the wanted kind of failure, once it has one of another kind.
_WORK_FOR_A_BETTER_FAILURE = 150_000


class Matching:
    """A stall is a probe on which the learner's code costs a wait or a new sandbox."""

    def __init__(self, problem: VisibleProblem, probe_set: ProbeSet, learner: Observer) -> None:
        self._probe_set, self._learner = probe_set, learner
        self._probes, self._rows = probe_set.probes, probe_set.behaviours
        self._traps = [each.trap for each in problem.wrong_solutions]
        self._comparison = problem.task.comparison
        self._seen: dict[int, str] = {}
        # By wrong solution, the probes on which it and the learner's code differ.
        self._unlike: list[set[int]] = [set() for _ in self._rows]
        # With a row missing, a match could not be told from that row's trap.
        self._candidates = [
            wrong
            for wrong, row in enumerate(self._rows)
            if probe_set.is_complete and any(map(is_failure, row))
        ]
        pairs = zip(self._traps, self._rows, strict=True)
        self._traps_that_hang = {trap for trap, row in pairs if HANGS in row}

    def run(self, budget: Budget) -> str:
        """The name of the trap that matches, if just one does."""
        stalls = self._try_all_but_stalls(budget)
        while self._candidates and (chosen := self._next_stall(stalls)) is not None:
            stalls.remove(chosen)
            self._try([chosen], budget)
        matches = sorted(
            filter(self._is_convincing, self._candidates), key=lambda x: len(self._unlike[x])
        )
        is_clear = len({self._traps[wrong] for wrong in matches}) == 1
        match = next((x for x in matches if is_clear and self._agrees_nearby(x, budget)), None)
        self._candidates = [] if match is None else [match]
        return "" if match is None else self._traps[match]

    def failures(self) -> list[Failure]:
        """Those seen, the simplest first. After a match, only those that it explains."""
        return [
            failure_of(self._probes[index], behaviour)
            for index, behaviour in sorted(self._seen.items())
            if behaviour != RIGHT and all(self._shares(x, index) for x in self._candidates)
        ]

    def seek(self, wanted: Container[Verdict], most_bytes: int, budget: Budget) -> None:
        """Tries the probes that are left, until one fails in a wanted way."""
        failures = self.failures()
        if any(each.verdict in wanted for each in failures):
            return
        left = [
            index
            for index, probe in enumerate(self._probes)
            if index not in self._seen and len(probe.data.input) <= most_bytes
        ]
        extra = budget.part(_WORK_FOR_A_BETTER_FAILURE) if failures else None
        seen = self._learner.observe([self._probes[index] for index in left], budget)
        for index, (probe, behaviour) in zip(left, seen, strict=False):
            self._seen[index] = behaviour
            if behaviour != RIGHT:
                extra = extra or budget.part(_WORK_FOR_A_BETTER_FAILURE)
                if failure_of(probe, behaviour).verdict in wanted:
                    return
            if extra and extra.has_passed:
                return

    def _try_all_but_stalls(self, budget: Budget) -> list[int]:
        """Once the code has stalled, probes on which a candidate does so are put aside."""
        waiting, stalls = list(range(len(self._probes))), list[int]()
        while waiting and self._candidates:
            count = self._try(waiting, budget)
            last, waiting = waiting[count - 1], waiting[count:]
            if self._is_stall(last):
                aside = {index for index in waiting if self._may_cause(index, self._seen[last])}
                stalls += aside
                waiting = [index for index in waiting if index not in aside]
        return sorted(stalls)

    def _try(self, indexes: Sequence[int], budget: Budget) -> int:
        """Stops after a stall, or when no candidate is left. Returns how many were tried."""
        seen = self._learner.observe([self._probes[index] for index in indexes], budget)
        for count, (index, (_, behaviour)) in enumerate(zip(indexes, seen, strict=False), 1):
            self._seen[index] = behaviour
            for wrong, row in enumerate(self._rows):
                if differ(row[index], behaviour, self._comparison):
                    self._unlike[wrong].add(index)
            self._candidates = list(filter(self._is_possible, self._candidates))
            if count == len(indexes) or not self._candidates or self._is_stall(index):
                return count
        self._candidates = []
        return len(indexes)

    def _is_stall(self, index: int) -> bool:
        behaviour = self._seen.get(index, RIGHT)
        if behaviour == HANGS or any(self._rows[x][index] == RECURSES for x in self._candidates):
            return behaviour in NO_ANSWER
        return behaviour in NO_ANSWER and self._learner.runner.work_to_recover > 0

    def _may_cause(self, index: int, stall: str) -> bool:
        return any(self._rows[x][index] in (stall, RECURSES, UNKNOWN) for x in self._candidates)

    def _next_stall(self, stalls: list[int]) -> int | None:
        """One that a candidate needs: as a shared failure, or to be told from another trap."""
        for wrong in self._candidates:
            known = [index for index in stalls if self._rows[wrong][index] != UNKNOWN]
            failing = [index for index in known if is_failure(self._rows[wrong][index])]
            stalled = [x for x, each in self._seen.items() if each in NO_ANSWER]
            count = sum(self._shares(wrong, index) for index in stalled)
            if failing and count < _FEWEST_SHARED_FAILURES:
                # Of different sizes, from the largest down.
                return failing[(len(failing) - 1) // max(1, count)]
            for other in self._too_close_to(wrong):
                if telling := [x for x in known if self._tells_apart(wrong, other, x)]:
                    return telling[0]
        return None

    def _tells_apart(self, wrong: int, other: int, index: int) -> bool:
        return differ(self._rows[wrong][index], self._rows[other][index], self._comparison)

    def _shares(self, wrong: int, index: int) -> bool:
        return index not in self._unlike[wrong] and self._rows[wrong][index] != UNKNOWN

    def _is_possible(self, wrong: int) -> bool:
        unlike, row = self._unlike[wrong], self._rows[wrong]
        return not unlike or (
            self._traps[wrong] in self._traps_that_hang
            and len(unlike) <= _MOST_ODD_HANGS
            and all(HANGS in (row[index], self._seen[index]) for index in unlike)
        )

    def _too_close_to(self, wrong: int) -> list[int]:
        """The other traps' solutions from which the learner's code has not been told apart."""
        close = []
        for other, trap in enumerate(self._traps):
            seen = len(self._unlike[other] - self._unlike[wrong])
            if trap != self._traps[wrong] and seen < _FEWEST_DIFFERENCES:
                known = sum(self._tells_apart(wrong, other, x) for x in range(len(self._probes)))
                if seen < max(1, known):
                    close.append(other)
        return close

    def _is_convincing(self, wrong: int) -> bool:
        shared = [each for index, each in self._seen.items() if self._shares(wrong, index)]
        answers = [each for each in shared if each not in NO_ANSWER]
        wrong_answers = len(answers) - answers.count(RIGHT)
        if self._unlike[wrong] and wrong_answers < _WRONG_ANSWERS_TO_EXCUSE_THEM:
            return False
        needed = min(_FEWEST_SHARED_FAILURES, sum(map(is_failure, self._rows[wrong])))
        return (
            len(shared) - shared.count(RIGHT) >= needed
            # Code that never runs, as with a misspelt name, would match a trap that always crashes.
            and bool(answers or set(shared).intersection(NODE_FAULTS))
            and not self._too_close_to(wrong)
        )

    def _agrees_nearby(self, wrong: int, budget: Budget) -> bool:
        """The trap's explanation is shown beside its simplest failure, so it must hold there."""
        neighbours = self._probe_set.neighbours[wrong]
        seen = self._learner.observe([probe for probe, _ in neighbours], budget)
        for _, expected in neighbours:
            _, actual = next(seen, (None, ""))
            if actual == HANGS and self._traps[wrong] in self._traps_that_hang:
                return True
            if differ(actual, expected, self._comparison):
                return False
        return True
