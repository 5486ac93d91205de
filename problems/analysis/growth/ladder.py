"""Runs a solution and the problem's best on inputs of rising size, keeping to the hardest kinds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from problems.analysis.growth.supply import Family, Input, Supply
from problems.analysis.growth.timer import Timer
from problems.definition.case import CaseData
from problems.errors import InvalidInputError
from problems.grading.answers import find_faults
from sandbox.execution.outcome import Ending, Outcome

_STOPS = (Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY)
# What one rung may cost, which decides how many families go on.
_RUNG_BYTES, _RUNG_SECONDS = 250_000, 0.18
# Rungs this many times below the top get few families, while whole runs are brief.
_FAR_BELOW, _BRIEF_SECONDS, _FEW_FAMILIES = 60, 0.01, 5
# A run is stopped after the most of these: seconds, times the best's, times the rung before's.
_PATIENCE = 0.25, 20, 8
# A rival for the best is dropped once it takes this long, and this many times the best's time.
_BEATEN = 0.002, 2.5


@dataclass
class Rung:
    """Inputs of about one size. `answered` has them all, from the hardest for the best down."""

    answered: list[Input] = field(default_factory=list)
    right: list[Input] = field(default_factory=list)
    wrong: list[Input] = field(default_factory=list)
    # Those that may stand for the rung, once that is settled.
    finalists: list[Input] = field(default_factory=list)


@dataclass(frozen=True)
class Stop:
    input: Input
    seconds: float
    is_out_of_time: bool


class Ladder:
    """`rivals` are right solutions, of which the one that does best comes to stand first."""

    def __init__(self, supply: Supply, learner: Timer, rivals: Sequence[Timer]) -> None:
        self.supply, self.learner, self.rivals = supply, learner, list(rivals)
        self.rungs: list[Rung] = []
        self.stops: list[Stop] = []
        self.answers: dict[bytes, bytes] = {}
        self._families = supply.families
        self._last_size = self._last_cost = self._last_worst = 0.0

    @property
    def best(self) -> Timer:
        return self.rivals[0]

    @property
    def stop(self) -> Stop | None:
        return min(self.stops, key=lambda each: each.input.size, default=None)

    @property
    def is_mostly_wrong(self) -> bool:
        wrong = sum(len(each.wrong) for each in self.rungs)
        return wrong >= max(8, sum(len(each.right) for each in self.rungs) / 2)

    def climb(self, size: float) -> Rung:
        rung = Rung(self._answered(self.supply.near(size, self._affordable(size))))
        results = {}
        for each in sorted(rung.answered, key=lambda each: self._families.index(each.family)):
            if self.stop and each.size >= self.stop.input.size:
                continue
            outcome = self.learner.run(each.data, self._patience(each))
            if outcome.ending in _STOPS:
                is_late = outcome.ending is Ending.OUT_OF_TIME
                self.stops.append(Stop(each, outcome.cpu_seconds, is_late))
                break
            results[each] = outcome
            if sum(x.cpu_seconds for x in results.values()) > 3 * _RUNG_SECONDS:
                break
        for each, is_right in zip(results, self._are_right(results), strict=True):
            (rung.right if is_right or self._is_right_afresh(each) else rung.wrong).append(each)
        self.rungs.append(rung)
        if rung.right:
            self._last_size = size
            self._last_worst = max(self.learner.whole_seconds[x.data] for x in rung.right)
            costs = [self.learner.cost(x.data) + self.best.cost(x.data) for x in rung.right]
            self._last_cost = sum(costs) / len(costs)
            self._race(rung)
        self._rank_families(rung)
        return rung

    def settle(self, seconds: float) -> None:
        """Fixes each rung's hardest input. A cold runtime may have put the wrong one first."""
        rungs = sorted(self.rungs, key=lambda x: max((y.size for y in x.right), default=0))
        largest = self.stop.input.size if self.stop else math.inf
        for rung in rungs:
            own = self.hardest(self.learner, [x for x in rung.right if x.size < largest])
            likely = [x for x in own if x.family == self._families[0] or x is rung.answered[0]]
            rung.finalists = [*own[:1], *likely]
        self.learner.settle(
            [x.data for each in rungs for x in each.finalists], seconds / 2, is_brief=True
        )
        for rung in rungs:
            rung.finalists = self.hardest(self.learner, rung.finalists)[:1]
        self.learner.settle([x.data for each in rungs for x in each.finalists], seconds / 2)

    def watch_best(self, size: float) -> Rung:
        """For sizes that the solution is spared."""
        return Rung(self._answered(self.supply.near(size, self._families[:1])))

    def hardest(self, timer: Timer, inputs: Sequence[Input]) -> list[Input]:
        timed = (each for each in inputs if each.data in timer.seconds)
        return sorted(timed, key=lambda each: -timer.seconds[each.data])

    def _affordable(self, size: float) -> list[Family]:
        cost = self._last_cost * (size / self._last_size if self._last_size else 1)
        cost = max(min(cost, 2 * self._last_cost), self.learner.start_seconds, 1e-3)
        count = min(_RUNG_BYTES / self.supply.bytes_at(size), _RUNG_SECONDS / cost)
        if size * _FAR_BELOW < self.supply.size_range[1] and self._last_worst < _BRIEF_SECONDS:
            count = min(count, _FEW_FAMILIES)
        return self._families[: max(2, round(count))]

    def _patience(self, given: Input) -> float:
        least, over_best, over_last = _PATIENCE
        by_best = over_best * self.best.whole_seconds.get(given.data, 0)
        least = least * self.learner.time_factor + 2 * self.learner.start_seconds
        return max(least, by_best, over_last * self._last_worst * (not self.stops))

    def _answered(self, inputs: Sequence[Input]) -> list[Input]:
        style = self.supply.rules.task.style
        for data in (each.data for each in inputs if each.data not in self.best.seconds):
            outcome = self.best.run(data)
            if outcome.ending is Ending.ANSWERED:
                try:
                    self.answers[data] = style.read_result(data, outcome.answer)
                except InvalidInputError:
                    continue
        return self.hardest(self.best, [each for each in inputs if each.data in self.answers])

    def _are_right(self, results: dict[Input, Outcome]) -> list[bool]:
        doubtful = {
            each: (CaseData(each.data, self.answers[each.data]), outcome.answer)
            for each, outcome in results.items()
            if outcome.ending is Ending.ANSWERED
            and outcome.answer.rstrip() != self.answers[each.data].rstrip()
        }
        faults = dict(
            zip(doubtful, find_faults(self.supply.rules, list(doubtful.values())), strict=True)
        )
        return [
            x.ending is Ending.ANSWERED and faults.get(each) is None for each, x in results.items()
        ]

    def _is_right_afresh(self, given: Input) -> bool:
        """Kept warm, a solution keeps its static fields too. One that minds is run afresh."""
        learner = self.learner
        if not learner.is_warm or learner.times_whole_runs:
            return False
        learner.is_warm = False
        learner.seconds.pop(given.data, None)
        (is_right,) = self._are_right({given: learner.run(given.data, self._patience(given))})
        learner.is_warm = not is_right
        return is_right

    def _race(self, rung: Rung) -> None:
        inputs = {
            *rung.answered[:1],
            *self.hardest(self.learner, rung.right)[:1],
        }
        for rival in self.rivals:
            for each in inputs:
                if each.data not in rival.seconds:
                    rival.run(each.data, self._patience(each))
        worst = {x: max(x.seconds.get(each.data, math.inf) for each in inputs) for x in self.rivals}
        least, factor = _BEATEN
        bar = max(least, factor * min(worst.values()))
        # The best keeps its place against a rival that is hardly quicker.
        worst[self.best] /= 1.3
        self.rivals = sorted((x for x in self.rivals if worst[x] <= bar), key=worst.__getitem__)

    def _rank_families(self, rung: Rung) -> None:
        """The best's hardest goes on too, lest it seem to grow less for ending early."""
        own = self.hardest(self.learner, rung.right)
        stopped = [each.input for each in self.stops[-1:]]
        ranked = [*stopped, *own[:1], *rung.answered[:1], *own]
        self._families = list(
            dict.fromkeys([*(x.family for x in ranked), Family(0), *self._families])
        )
