"""Measures how one solution's time grows. It knows nothing of the database or any one problem."""

import logging
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import starmap, zip_longest
from pathlib import PurePosixPath

from problems.analysis.growth.climbing import climb
from problems.analysis.growth.comparison import FEWEST_POINTS, Comparison, why_untold
from problems.analysis.growth.curves import Curve, grows_faster
from problems.analysis.growth.findings import Growth, Point, can_measure_growth
from problems.analysis.growth.ladder import Ladder
from problems.analysis.growth.profile import Step, own_curve, settled_steps, step_at, worst_curve
from problems.analysis.growth.scale import Scale
from problems.analysis.growth.slow_traps import name_trap
from problems.analysis.growth.supply import Supply
from problems.analysis.growth.time_limit import find_limit_size, follows_curve
from problems.analysis.growth.timer import Timer
from problems.analysis.visible_problem import VisibleProblem
from problems.definition.solution import Solution
from problems.errors import ProblemError
from problems.grading.results import Verdict
from sandbox.errors import CompileError

_NO_INPUTS = "This problem cannot make inputs of rising size."
_MOST_RIVALS = 4
_SETTLING_SECONDS = 0.8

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
            return _conclude(problem, ladder, scale, verdict, stack)
    except (ProblemError, CompileError) as error:
        # Its text may quote the problem's own code, so it is for the log alone.
        logger.warning("Growth cannot be measured: %s", error)
        return Growth(
            reason="The measurement failed, through no fault of your solution.", has_failed=True
        )


def _conclude(
    problem: VisibleProblem, ladder: Ladder, scale: Scale, verdict: Verdict, stack: ExitStack
) -> Growth:
    spared, learner = climb(ladder, scale), ladder.learner
    growth = Growth(size_meaning=scale.meaning, limit_seconds=learner.limit)
    if ladder.is_mostly_wrong:
        reason = "It fails on many of the generated inputs, so its times mean nothing yet."
        return replace(growth, reason=reason)
    steps = settled_steps(ladder, _SETTLING_SECONDS)
    if len(steps) + bool(ladder.stop) < FEWEST_POINTS:
        return replace(growth, reason=why_untold(ladder))
    finished = own_curve(learner, steps)
    steps += _steps_beyond(ladder, steps[-1], spared)
    if not (best := worst_curve(ladder.best, steps, _SETTLING_SECONDS / 2)):
        raise ProblemError(f"{ladder.best.solution.path} fails on a generated input")
    shown, curve = _in_own_language(problem, ladder, steps, best, stack) or (ladder.best, best)
    is_at_home = shown.solution.language == learner.solution.language
    comparison = Comparison(ladder, scale, finished, best, curve, is_at_home)
    if comparison.is_far_behind and not comparison.is_slower():
        ladder.wait_longer()
    has_timed_out, is_slower = verdict is Verdict.TIME_LIMIT_EXCEEDED, comparison.is_slower()
    reason = "" if is_slower else comparison.why_not_cleared(has_timed_out)
    rate, best_rate = finished.rate(), comparison.best_rate
    is_rate_sound = follows_curve(ladder, finished) and is_slower != (rate == best_rate)
    growth = replace(
        growth,
        slower=None if reason else is_slower,
        reason=reason,
        points=tuple(starmap(Point, zip_longest(best.sizes, finished.seconds, curve.seconds))),
        rate=rate if is_rate_sound and not reason else "",
        best_rate=best_rate,
        best_language=shown.solution.language,
    )
    if has_timed_out and not reason:
        size, is_estimated = find_limit_size(ladder, finished)
        growth = replace(growth, limit_size=size, is_limit_size_estimated=is_estimated)
    if (is_slower or has_timed_out) and (trap := name_trap(problem, ladder)):
        growth = replace(growth, trap=trap, explanation=problem.explanations[trap])
    return growth


def _steps_beyond(ladder: Ladder, last: Step, spared: list[float]) -> list[Step]:
    """Where the solution was stopped, and then the best alone up to the largest size."""
    inputs = [ladder.stop.input if ladder.stop else last.own]
    for size in spared[::-2][::-1]:
        for each in ladder.answered(ladder.supply.near(size, ladder.families[:1])):
            if each.size > 1.2 * inputs[-1].size:
                inputs.append(each)
    return [step_at(ladder, each) for each in inputs if each is not last.own]


def _in_own_language(
    problem: VisibleProblem, ladder: Ladder, steps: list[Step], best: Curve, stack: ExitStack
) -> tuple[Timer, Curve] | None:
    """The best's namesake in the learner's language, or another, if it grows no faster."""
    learner, leader = ladder.learner, ladder.best.solution
    language, name = learner.solution.language, PurePosixPath(leader.path).stem
    found = [each for each in problem.right_solutions if each.language == language]
    if language == leader.language or not found or learner.start_seconds:
        return None
    chosen = min(found, key=lambda each: PurePosixPath(each.path).stem != name)
    with suppress(CompileError):
        timer = stack.enter_context(Timer(problem.task, chosen))
        curve = worst_curve(timer, steps, _SETTLING_SECONDS / 2)
        if curve and not grows_faster(curve, best, 1):
            return timer, curve
    return None
