"""Picks from a ladder the inputs that stand for each size, and gives solutions' curves on them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from problems.analysis.growth.curves import Curve
from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.supply import Input
from problems.analysis.growth.timer import Timer

# A size must be this many times the one before, to be a point of its own.
_LEAST_STEP = 1.04
# Below this share of a smaller input's time, an input was an easy one, if that time counts.
_EASY, _COUNTING_SECONDS = 0.8, 5e-5
# The least time that counts: seconds above the floor, and times the floor.
_LEAST_OF_A_CALL, _LEAST_OF_A_RUN = (1e-5, 3.0), (1.5e-3, 1.6)


@dataclass(frozen=True)
class Step:
    """`own` is the solution's hardest input of about its size. `inputs` adds the best's."""

    own: Input
    inputs: tuple[bytes, ...]


def by_rung(ladder: Ladder, inputs: Iterable[Input]) -> list[list[Input]]:
    """Each goes to the rung nearest its own size, the slowest first. The rungs rise."""
    groups = defaultdict(list)
    for each in ladder.learner.slowest_first(inputs):
        groups[min(ladder.rungs, key=lambda size: abs(math.log(size / each.size)))].append(each)
    return [groups[size] for size in sorted(groups)]


def _below_stop(ladder: Ladder) -> list[list[Input]]:
    largest = ladder.stop.input.size if ladder.stop else math.inf
    return by_rung(ladder, (each for each in ladder.right if each.size < largest))


def first_steps(ladder: Ladder) -> list[Step]:
    """By single runs."""
    return _steps(ladder, [group[0] for group in _below_stop(ladder)])


def settled_steps(ladder: Ladder, seconds: float) -> list[Step]:
    """A cold runtime, or a disturbed run, may have put the wrong input first."""
    learner, finalists = ladder.learner, []
    for group in _below_stop(ladder):
        usual = [each for each in group if each.family == ladder.families[0]]
        finalists.append([group[0], *usual[:1], max(group, key=ladder.hardness.__getitem__)])
    learner.settle([x.data for each in finalists for x in each], seconds / 2, is_brief=True)
    chosen = [learner.slowest_first(each)[0] for each in finalists]
    learner.settle([each.data for each in chosen], seconds / 2)
    return _steps(ladder, chosen)


def _steps(ladder: Ladder, hardest: Sequence[Input]) -> list[Step]:
    seconds, kept = ladder.learner.seconds, list[Input]()
    for each in hardest:
        if kept and seconds[each.data] < _EASY * seconds[kept[-1].data] > _COUNTING_SECONDS:
            continue
        if kept and each.size < _LEAST_STEP * kept[-1].size:
            kept.pop()
        kept.append(each)
    return [step_at(ladder, each) for each in kept]


def step_at(ladder: Ladder, own: Input) -> Step:
    no_larger = (each for each in ladder.hardness if own.size / 3 <= each.size <= 1.15 * own.size)
    return Step(own, (own.data, max(no_larger, key=ladder.hardness.__getitem__).data))


def _curve(timer: Timer, steps: Sequence[Step], seconds: Sequence[float]) -> Curve:
    floor = min(timer.seconds.values(), default=0.0)
    above, times = _LEAST_OF_A_RUN if timer.times_whole_runs else _LEAST_OF_A_CALL
    return Curve([x.own.size for x in steps], seconds, floor, max(floor + above, floor * times))


def own_curve(timer: Timer, steps: Sequence[Step]) -> Curve:
    return _curve(timer, steps, [timer.seconds[each.own.data] for each in steps])


def worst_curve(timer: Timer, steps: Sequence[Step], settling_seconds: float = 0) -> Curve | None:
    """A right solution's, on the harder of each step's inputs. None if it fails on any."""
    inputs = [data for step in steps for data in step.inputs]
    for data in inputs:
        if data not in timer.seconds:
            timer.run(data)
        if data not in timer.seconds:
            return None
    timer.settle(inputs, settling_seconds)
    return _curve(timer, steps, [max(map(timer.seconds.__getitem__, x.inputs)) for x in steps])
