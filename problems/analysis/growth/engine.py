"""Measures how one solution's time grows. It knows nothing of the database or any one problem."""

import logging
import math
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import PurePosixPath

from problems.analysis.growth.climbing import climb, least_exponent, with_stop
from problems.analysis.growth.curves import Curve, grows_faster
from problems.analysis.growth.findings import Growth, Point, can_measure_growth
from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.profile import Step, own_curve, steps_of, worst_curve
from problems.analysis.growth.scale import Scale
from problems.analysis.growth.slow_traps import name_trap
from problems.analysis.growth.supply import Supply
from problems.analysis.growth.timer import Timer
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.results import Verdict
from sandbox.errors import CompileError
from sandbox.execution.outcome import Ending

_NO_INPUTS = "This problem cannot make inputs of rising size."
_MOST_RIVALS = 4
_SETTLING_SECONDS = 0.8
# In the same language, a solution must take this many times as long as the best to be slower.
_LEAST_FACTOR = 2.5
# From this size on, a solution whose time is too short to measure cannot be a slow one.
_TELLING_SIZE = 300
_FEWEST_POINTS = 3

logger = logging.getLogger(__name__)


def measure_growth(problem: VisibleProblem, solution: Solution, verdict: Verdict) -> Growth:
    """`verdict` is the one that the solution got. Raises SandboxError if the judge is broken."""
    if problem.reference is None or not can_measure_growth(problem.task):
        return Growth(reason=_NO_INPUTS)
    language = problem.reference.language
    rivals = [each for each in problem.right_solutions if each.language == language]
    try:
        with ExitStack() as stack:
            supply = stack.enter_context(Supply(problem.task))
            if not (supply.rules.has("generate") and (scale := supply.survey())):
                return Growth(reason=_NO_INPUTS)
            learner, *timers = (
                stack.enter_context(Timer(problem.task, each))
                for each in (solution, *rivals[:_MOST_RIVALS])
            )
            ladder = Ladder(supply, learner, timers)
            return _Measurement(problem, ladder, scale, stack).run(verdict)
    except (ProblemError, CompileError) as error:
        # Its text may quote the problem's own code, so it is for the log alone.
        logger.warning("Growth cannot be measured: %s", error)
        return Growth(reason="The measurement failed, through no fault of your solution.")


class _Measurement:
    def __init__(
        self, problem: VisibleProblem, ladder: Ladder, scale: Scale, stack: ExitStack
    ) -> None:
        self._problem, self._ladder, self._scale, self._stack = problem, ladder, scale, stack

    def run(self, verdict: Verdict) -> Growth:
        ladder, learner = self._ladder, self._ladder.learner
        spared = climb(ladder, self._scale)
        growth = Growth(size_meaning=self._scale.meaning, limit_seconds=learner.limit)
        if ladder.is_mostly_wrong:
            reason = "It fails on many of the generated inputs, so its times mean nothing yet."
            return replace(growth, reason=reason)
        ladder.settle(_SETTLING_SECONDS)
        steps = steps_of(ladder)
        reached, own = with_stop(ladder, steps)
        beyond = self._beyond(reached, spared)
        if len(reached) < _FEWEST_POINTS or not (
            best := self._settled(ladder.best, reached + beyond)
        ):
            return replace(growth, reason=self._why_untold())
        shown, shown_curve = self._in_own_language(reached + beyond, best) or (ladder.best, best)
        slower = self._is_slower(own, best, shown, shown_curve)
        finished = own_curve(learner, steps)
        rate, best_rate = finished.rate(), best.rate()
        if slower is None or slower == (rate == best_rate):
            rate = ""
        seconds = [*finished.seconds, *[None] * (len(best.sizes) - len(steps))]
        growth = replace(
            growth,
            slower=slower,
            points=tuple(map(Point, best.sizes, seconds, shown_curve.seconds)),
            reason=self._why_untold() if slower is None else "",
            rate=rate,
            best_rate=best_rate,
            best_language=shown.solution.language,
        )
        if verdict is Verdict.TIME_LIMIT_EXCEEDED and slower is not None:
            growth = self._with_limit(growth, finished)
        if slower and (trap := name_trap(self._problem, ladder)):
            growth = replace(growth, trap=trap, explanation=self._problem.explanations[trap])
        return growth

    def _beyond(self, reached: list[Step], sizes: list[float]) -> list[Step]:
        """The best alone goes on to the largest size."""
        if len(reached) < _FEWEST_POINTS:
            return []
        steps = reached[-1:]
        for size in sizes[::-2][::-1]:
            for each in self._ladder.watch_best(size).answered:
                if each.size > 1.2 * steps[-1].own.size:
                    steps.append(Step(each, (each.data,)))
        return steps[1:]

    def _settled(self, timer: Timer, steps: list[Step]) -> Curve | None:
        if worst_curve(timer, steps):
            timer.settle([data for step in steps for data in step.inputs], _SETTLING_SECONDS / 2)
        return worst_curve(timer, steps)

    def _in_own_language(self, steps: list[Step], best: Curve) -> tuple[Timer, Curve] | None:
        """The best's namesake in the learner's language, or another, if it grows no faster."""
        learner, leader = self._ladder.learner, self._ladder.best.solution
        language, name = learner.solution.language, PurePosixPath(leader.path).stem
        found = [each for each in self._problem.right_solutions if each.language == language]
        if language == leader.language or not found or learner.start_seconds:
            return None
        chosen = min(found, key=lambda each: PurePosixPath(each.path).stem != name)
        with suppress(CompileError):
            timer = self._stack.enter_context(Timer(self._problem.task, chosen))
            curve = self._settled(timer, steps)
            if curve and not grows_faster(curve, best, 1):
                return timer, curve
        return None

    def _is_slower(self, own: Curve, best: Curve, shown: Timer, shown_curve: Curve) -> bool | None:
        ladder, count = self._ladder, len(own.sizes)
        best = replace(best, sizes=best.sizes[:count], seconds=best.seconds[:count])
        factor = own.work(-1) / shown_curve.work(count - 1)
        is_at_home = shown.solution.language == ladder.learner.solution.language
        least = least_exponent(ladder, self._scale)
        if (factor >= _LEAST_FACTOR or not is_at_home) and grows_faster(
            own, best, least, factor < 1
        ):
            return True
        if ladder.stop and ladder.stop.seconds < ladder.learner.limit:
            return None
        return (
            False
            if len(own.measurable) >= _FEWEST_POINTS or own.sizes[-1] >= _TELLING_SIZE
            else None
        )

    def _why_untold(self) -> str:
        if not (stop := self._ladder.stop):
            return "This problem's inputs are too small for its time to show how it grows."
        what = (
            f"was still running after {stop.seconds:.1f} s"
            if stop.is_out_of_time
            else "ran out of memory"
        )
        return (
            f"It {what} on an input of size {stop.input.size:,}, with no steady rise before that. "
            "Look for a loop that does not end, or for work that some inputs make it repeat."
        )

    def _with_limit(self, growth: Growth, finished: Curve) -> Growth:
        ladder, stop = self._ladder, self._ladder.stop
        limit, largest = ladder.learner.limit, ladder.supply.size_range[1]
        seen = (
            stop.input.size if stop and stop.is_out_of_time and stop.seconds >= limit else math.inf
        )
        if growth.rate and len(finished.measurable) >= _FEWEST_POINTS:
            size = max(finished.size_at(limit, growth.rate), finished.sizes[-1] + 1)
            if size <= largest and size < seen / 1.5:
                rounded = min(largest, int(float(f"{math.ceil(size):.2g}")))
                return replace(growth, limit_size=rounded, is_limit_size_estimated=True)
        if stop and (
            seen < math.inf or ladder.learner.run(stop.input.data).ending is Ending.OUT_OF_TIME
        ):
            return replace(growth, limit_size=stop.input.size)
        return growth
