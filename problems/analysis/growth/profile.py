"""Picks from a ladder the inputs that stand for each size, and gives solutions' curves on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from problems.analysis.growth.curves import Curve
from problems.analysis.growth.ladder import Ladder, Rung
from problems.analysis.growth.supply import Input
from problems.analysis.growth.timer import Timer

# A size must be this many times the one before, to be a point of its own.
_LEAST_STEP = 1.04
# Below this share of a smaller input's time, an input was an easy one.
_EASY = 0.7
# The least time that counts: seconds above the floor, and times the floor.
_LEAST_OF_A_CALL, _LEAST_OF_A_RUN = (2e-5, 3.0), (1.5e-3, 1.6)


@dataclass(frozen=True)
class Step:
    """`own` is the solution's hardest input of a rung. `inputs` adds the best's hardest."""

    own: Input
    inputs: tuple[bytes, ...]


def steps_of(ladder: Ladder) -> list[Step]:
    """By rising size, up to the smallest input on which the solution was stopped."""
    stop, seconds = ladder.stop, ladder.learner.seconds
    found = []
    for rung in ladder.rungs:
        below = [
            each for each in rung.finalists or rung.right if not stop or each.size < stop.input.size
        ]
        if own := ladder.hardest(ladder.learner, below):
            found.append(_step(own[0], rung))
    steps: list[Step] = []
    for step in sorted(found, key=lambda each: (each.own.size, -seconds[each.own.data])):
        if steps:
            last = steps[-1].own
            if seconds[step.own.data] < _EASY * seconds[last.data] > 1e-4:
                continue
            if step.own.size < _LEAST_STEP * last.size:
                continue
        steps.append(step)
    return steps


def _step(own: Input, rung: Rung) -> Step:
    for_best = next(each for each in rung.answered if each.size <= 1.3 * own.size)
    return Step(own, (own.data, for_best.data))


def curve_of(timer: Timer, sizes: Sequence[int], seconds: Sequence[float]) -> Curve:
    floor = min([*timer.seconds.values(), *seconds], default=0.0)
    above, times = _LEAST_OF_A_RUN if timer.times_whole_runs else _LEAST_OF_A_CALL
    return Curve(sizes, seconds, floor, max(floor + above, floor * times))


def own_curve(timer: Timer, steps: Sequence[Step]) -> Curve:
    return curve_of(timer, [x.own.size for x in steps], [timer.seconds[x.own.data] for x in steps])


def worst_curve(timer: Timer, steps: Sequence[Step]) -> Curve | None:
    """A right solution's, on the harder of each step's inputs. None if it fails on any."""
    for data in (data for step in steps for data in step.inputs):
        if data not in timer.seconds:
            timer.run(data)
        if data not in timer.seconds:
            return None
    seconds = [max(timer.seconds[data] for data in step.inputs) for step in steps]
    return curve_of(timer, [step.own.size for step in steps], seconds)
