"""Names the stored trap whose solution is slow where the learner's is, and quick where it is."""

import math
import statistics
from collections.abc import Sequence
from contextlib import suppress

from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.profile import by_rung
from problems.analysis.growth.supply import Input
from problems.analysis.growth.timer import Timer
from problems.analysis.visible_problem import VisibleProblem, WrongSolution
from problems.definition.solution import Solution
from sandbox.errors import CompileError
from sandbox.execution.outcome import Ending

_MOST_INPUTS, _WANTED_INPUTS, _FEWEST_INPUTS = 14, 10, 5
_BELOW_A_STOP = (0.9, 0.8, 0.7)
_SECONDS_FOR_A_TRAP = 0.35
# Of the logarithm of one time over another, across inputs. Constant factors do not enter it.
_MOST_SPREAD = 0.35
# How many times better a trap must fit than the best solution does, and than any other trap.
_LEAD_OVER_BEST, _LEAD_OVER_TRAPS = 2.5, 1.7
_LEAST_SPREAD = 0.08


def is_only_slow(solution: Solution) -> bool:
    """Whether its author expects it to run out of time, and never to answer wrongly."""
    expected = solution.expectations
    return any("WA" not in x.permitted for x in expected) and any(
        "TLE" in x.required and "AC" not in x.required for x in expected
    )


def name_trap(problem: VisibleProblem, ladder: Ladder) -> str:
    """Empty unless one trap alone fits. It may add rungs to the ladder."""
    candidates = _candidates(problem, ladder.learner.solution.language)
    inputs = _telling_inputs(ladder)
    # Code that explodes can be timed only in a narrow band of sizes, just below its stop.
    for share in _BELOW_A_STOP:
        if candidates and ladder.stop and 0 < len(inputs) < _WANTED_INPUTS and not ladder.wrong:
            ladder.climb(share * ladder.stop.input.size)
            inputs = _telling_inputs(ladder)
    if not candidates or len(inputs) < _FEWEST_INPUTS or ladder.wrong:
        return ""
    ladder.learner.settle([each.data for each in inputs], _SECONDS_FOR_A_TRAP)
    spreads: dict[str, float] = {}
    for each in candidates:
        if spreads.get(each.trap, math.inf) <= _MOST_SPREAD / _LEAD_OVER_TRAPS:
            continue
        with suppress(CompileError), Timer(problem.task, each.solution) as timer:
            spreads[each.trap] = min(
                _misfit(ladder, timer, inputs), spreads.get(each.trap, math.inf)
            )
    first, *others = sorted(spreads, key=spreads.__getitem__) or [""]
    spread = spreads.get(first, math.inf)
    is_alone = all(spreads[each] > _LEAD_OVER_TRAPS * spread for each in others)
    return first if spread <= _MOST_SPREAD and is_alone else ""


def _candidates(problem: VisibleProblem, language: str) -> list[WrongSolution]:
    """Of each trap, its slow solutions in the learner's language if it has any."""
    slow = [each for each in problem.wrong_solutions if is_only_slow(each.solution)]
    at_home = {each.trap for each in slow if each.solution.language == language}
    return [x for x in slow if x.solution.language == language or x.trap not in at_home]


def _telling_inputs(ladder: Ladder) -> list[Input]:
    """The hardest, the easiest and a middling input of each upper rung, the quickest first."""
    learner = ladder.learner
    floor = min(learner.seconds.values(), default=0.0)
    least = 2 * floor + 2e-3 if learner.times_whole_runs else max(10 * floor, 1e-4)
    inputs: dict[Input, None] = {}
    rungs = by_rung(ladder, (x for x in ladder.right if learner.seconds[x.data] >= least))
    for ranked in sorted(rungs, key=lambda x: -learner.seconds[x[0].data]):
        inputs |= dict.fromkeys([ranked[0], ranked[-1], ranked[len(ranked) // 2]])
    if len(inputs) < _WANTED_INPUTS:
        # Code that grows steeply can be timed on a rung or two alone, so all their inputs count.
        inputs |= dict.fromkeys(each for ranked in rungs for each in ranked)
    return sorted(list(inputs)[:_MOST_INPUTS], key=lambda each: learner.seconds[each.data])


def _misfit(ladder: Ladder, trap: Timer, inputs: Sequence[Input]) -> float:
    """How unevenly the learner's times follow the trap's. Infinite if they show no likeness."""
    learner, ratios = ladder.learner, dict[bytes, float]()
    for data in (each.data for each in inputs):
        usual = statistics.median(ratios.values()) if ratios else 50.0
        expected = usual * learner.seconds[data]
        if len(ratios) >= _FEWEST_INPUTS and trap.spent + expected > 2 * _SECONDS_FOR_A_TRAP:
            break
        patience = (
            min(5 * expected, 3 * _SECONDS_FOR_A_TRAP)
            + 0.1 * trap.time_factor
            + 2 * trap.start_seconds
        )
        if trap.run(data, patience).ending is not Ending.ANSWERED:
            return math.inf
        ratios[data] = trap.seconds[data] / learner.seconds[data]
        if (
            len(ratios) >= _FEWEST_INPUTS
            and _spread(learner, trap, list(ratios)) > 3 * _MOST_SPREAD
        ):
            return math.inf
    timed = list(ratios)
    trap.settle(timed, _SECONDS_FOR_A_TRAP)
    for data in timed:
        if data not in ladder.best.seconds:
            ladder.best.run(data)
    spread = max(_spread(learner, trap, timed), _LEAST_SPREAD)
    of_best = _spread(learner, ladder.best, [x for x in timed if x in ladder.best.seconds])
    return spread if of_best >= _LEAD_OVER_BEST * spread else math.inf


def _spread(one: Timer, other: Timer, inputs: Sequence[bytes]) -> float:
    ratios = [math.log(one.seconds[each] / other.seconds[each]) for each in inputs]
    return statistics.pstdev(ratios) if ratios else 0.0
