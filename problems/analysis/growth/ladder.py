"""Runs a solution and the problem's best on inputs of rising size, keeping to the hardest kinds."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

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
_FAR_BELOW, _BRIEF_SECONDS, _FEW_FAMILIES = 60, 0.01, 6
# A run is stopped after the most of these: seconds, times the best's, times the rung before's.
_PATIENCE = 0.2, 20, 8
# The last counts for little once the solution takes this many times as long as the best.
_FAR_BEHIND = 40
# A rival for the best is dropped once it takes this long, and this many times the best's time.
_BEATEN = 0.002, 2.5
_FEWEST_WRONG = 8


@dataclass(frozen=True)
class Stop:
    input: Input
    seconds: float
    is_out_of_time: bool


class Ladder:
    """`rivals` are right solutions, of which the one that does best comes to stand first."""

    def __init__(self, supply: Supply, learner: Timer, rivals: Sequence[Timer]) -> None:
        self.supply, self.learner, self.rivals = supply, learner, list(rivals)
        # The size that each rung aimed at.
        self.rungs: list[float] = []
        # What each input took the best of the moment, and its answer.
        self.hardness: dict[Input, float] = {}
        self.answers: dict[bytes, bytes] = {}
        self.right: list[Input] = []
        self.wrong: list[Input] = []
        self.stops: list[Stop] = []
        self.families = supply.families
        self._tried: set[bytes] = set()
        self._last_cost = self._last_worst = self._best_cost = 0.0

    @property
    def best(self) -> Timer:
        return self.rivals[0]

    @property
    def stop(self) -> Stop | None:
        return min(self.stops, key=lambda each: each.input.size, default=None)

    @property
    def is_mostly_wrong(self) -> bool:
        return len(self.wrong) >= max(_FEWEST_WRONG, len(self.right) / 2)

    def climb(self, size: float) -> None:
        self.rungs.append(size)
        answered = self.answered(self.supply.near(size, self._affordable(size)))
        results = self._run(answered)
        for each, is_right in zip(results, self._are_right(results), strict=True):
            (self.right if is_right or self._is_right_afresh(each) else self.wrong).append(each)
        ranked = self.learner.slowest_first(x for x in answered if x in self.right)
        if ranked:
            self._last_worst = self.learner.whole_seconds[ranked[0].data]
            self._last_cost = sum(self.learner.cost(x.data) for x in ranked) / len(ranked)
            self._last_cost += self._best_cost
            # The best's hardest goes on too, lest the best seem to grow less for ending early.
            ranked.insert(1, max(answered, key=self.hardness.__getitem__))
            self._race(ranked[:2])
        ranked = [*(each.input for each in self.stops[-1:]), *ranked]
        self.families = list(dict.fromkeys([*(x.family for x in ranked), *self.families]))

    def wait_longer(self) -> None:
        """Gives the input on which the solution was stopped the whole time limit."""
        if (stop := self.stop) and stop.is_out_of_time and stop.seconds < self.learner.limit:
            seconds = self.learner.run(stop.input.data).cpu_seconds
            self.stops = [replace(stop, seconds=max(seconds, stop.seconds))]

    def answered(self, inputs: Sequence[Input]) -> list[Input]:
        """Those that the best can answer."""
        style, spent = self.supply.rules.task.style, self.best.spent
        for each in inputs:
            if each.data not in self.answers:
                outcome = self.best.run(each.data, is_fresh=True)
                with suppress(InvalidInputError):
                    if outcome.ending is Ending.ANSWERED:
                        self.answers[each.data] = style.read_result(each.data, outcome.answer)
                        self.hardness[each] = self.best.seconds[each.data]
        self._best_cost = (self.best.spent - spent) / max(1, len(inputs))
        return [each for each in inputs if each in self.hardness]

    def _affordable(self, size: float) -> list[Family]:
        cost = max(2 * self._last_cost, self.learner.start_seconds, 1e-3)
        count = min(_RUNG_BYTES / self.supply.bytes_at(size), _RUNG_SECONDS / cost)
        is_far_below = size * _FAR_BELOW < self.supply.size_range[1]
        if is_far_below and self._last_worst < _BRIEF_SECONDS and not self.stops:
            count = min(count, _FEW_FAMILIES)
        largest = [self.supply.largest_family] if size * 2 > self.supply.size_range[1] else []
        return list(dict.fromkeys([*self.families[: max(2, round(count))], *largest]))

    def _run(self, inputs: Sequence[Input]) -> dict[Input, Outcome]:
        """Up to the first on which the solution is stopped. None is larger than an earlier such."""
        results, end = {}, self.learner.spent + 2 * _RUNG_SECONDS
        for each in inputs:
            if each.data in self._tried or (self.stop and each.size > self.stop.input.size):
                continue
            self._tried.add(each.data)
            outcome = self.learner.run(each.data, self._patience(each))
            if outcome.ending in _STOPS and not self._is_right_afresh(each):
                is_late = outcome.ending is Ending.OUT_OF_TIME
                self.stops.append(Stop(each, outcome.cpu_seconds, is_late))
                break
            results[each] = outcome if outcome.ending not in _STOPS else self.learner.run(each.data)
            if self.learner.spent > end and len(results) > 1:
                break
        return results

    def _patience(self, given: Input) -> float:
        least, over_best, over_last = _PATIENCE
        least = least * self.learner.time_factor + 2 * self.learner.start_seconds
        by_best = over_best * self.best.whole_seconds.get(given.data, 0)
        by_last = 0 if self.stops else over_last * self._last_worst
        if self._last_worst > _FAR_BEHIND * self._best_cost:
            by_last = min(by_last, 2 * least)
        return max(least, by_best, by_last)

    def _are_right(self, results: dict[Input, Outcome]) -> list[bool]:
        answered = {x: y.answer for x, y in results.items() if y.ending is Ending.ANSWERED}
        unlike = {
            each: (CaseData(each.data, self.answers[each.data]), answer)
            for each, answer in answered.items()
            if answer.rstrip() != self.answers[each.data].rstrip()
        }
        faults = find_faults(self.supply.rules, list(unlike.values()))
        wrong = {each for each, fault in zip(unlike, faults, strict=True) if fault is not None}
        return [each in answered and each not in wrong for each in results]

    def _is_right_afresh(self, given: Input) -> bool:
        """Kept warm, a solution keeps its static fields too. One that minds is run afresh."""
        learner = self.learner
        if not learner.is_warm or learner.times_whole_runs or self.stops:
            return False
        learner.seconds.pop(given.data, None)
        outcome = learner.run(given.data, self._patience(given) / 2, is_fresh=True)
        (is_right,) = self._are_right({given: outcome})
        learner.is_warm = not is_right
        return is_right

    def _race(self, inputs: Iterable[Input]) -> None:
        worst = dict.fromkeys(self.rivals, 0.0)
        for each in inputs:
            for rival in self.rivals:
                if each.data not in rival.seconds:
                    rival.run(each.data, self._patience(each))
                worst[rival] = max(worst[rival], rival.seconds.get(each.data, math.inf))
        least, factor = _BEATEN
        bar = max(least, factor * min(worst.values()))
        # The best keeps its place against a rival that is hardly quicker.
        worst[self.best] /= 1.3
        self.rivals = sorted((x for x in self.rivals if worst[x] <= bar), key=worst.__getitem__)
