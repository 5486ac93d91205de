"""Why a trap's own solution got no name, and what its author can do about it."""

from problems.analysis.diagnosis.behaviour import NO_ANSWER, differ, is_failure
from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from problems.analysis.diagnosis.probe_set import ProbeSet
from problems.analysis.growth.findings import Growth, can_measure_growth
from problems.analysis.visible_problem import SMALL_BYTES, VisibleProblem
from problems.grading.results import Verdict

_ADD_RULES = "Give rules.py `generate` and `validate`."


def failures_of(probe_set: ProbeSet, wrong: int) -> int:
    return sum(map(is_failure, probe_set.behaviours[wrong]))


def named_as_another(other: str) -> str:
    return (
        f"It is taken for trap {other}, so a learner gets the wrong explanation. "
        "If it makes that mistake, move it there; if not, have `generate` make inputs that show "
        "the difference."
    )


def why_not_by_diagnosis(
    problem: VisibleProblem, probe_set: ProbeSet | None, wrong: int, verdict: Verdict
) -> str:
    if probe_set is None:
        return f"Nothing can vouch for a new input, so there is no diagnosis. {_ADD_RULES}"
    if not probe_set.probes:
        return (
            f"There is no input of up to {SMALL_BYTES:,} bytes to compare solutions on. Add a "
            "small sample, and have `generate` in rules.py make small inputs when `size` is near 0."
        )
    if not probe_set.is_complete:
        return (
            "The traps' solutions could not all be run on the small inputs in time. "
            "Have `generate` make easier inputs when `size` is near 0."
        )
    if not failures_of(probe_set, wrong):
        return _why_no_failure(problem, len(probe_set.probes), verdict)
    if twin := _twin_of(problem, probe_set, wrong):
        return (
            f"On every small input it behaves like trap {twin}. Make the two one trap, or add a "
            "small sample or `full_feedback` case on which they differ."
        )
    if all(each in NO_ANSWER for each in probe_set.behaviours[wrong]):
        return (
            "It gives no answer on any small input, just like code that never runs. "
            "Store a form of the mistake that sometimes answers, or give a case a hint instead."
        )
    return (
        "Run again, it did not fail as before, or its small failures passed under the real limits. "
        "Make it repeatable: it must not depend on chance, time, addresses or unset memory."
    )


def _why_no_failure(problem: VisibleProblem, count: int, verdict: Verdict) -> str:
    tried = f"It fails on no small input, of {count:,} tried."
    if verdict in SIGNS_OF_A_HANG:
        return f"{tried} If it passes a limit only on large ones, give such a case a hint instead."
    advice = (
        "Have `generate` sometimes make an input that shows the mistake when `size` is near 0."
        if can_measure_growth(problem.task)
        else _ADD_RULES
    )
    return f"{tried} {advice} Or add a small sample or `full_feedback` case that it fails."


def _twin_of(problem: VisibleProblem, probe_set: ProbeSet, wrong: int) -> str:
    own, comparison = probe_set.behaviours[wrong], problem.task.comparison
    for other, row in zip(problem.wrong_solutions, probe_set.behaviours, strict=True):
        is_unlike = any(differ(*pair, comparison) for pair in zip(own, row, strict=True))
        if other.trap != problem.wrong_solutions[wrong].trap and not is_unlike:
            return other.trap
    return ""


def why_not_by_growth(problem: VisibleProblem, growth: Growth) -> str:
    """For a solution that is right on small inputs, and so can be known only by its times."""
    if not can_measure_growth(problem.task):
        return "It is only slow, and no input of rising size can be made. Give rules.py `generate`."
    worst = "Have `generate` make the inputs that are hard for it, more so as `size` nears 1."
    if growth.slower is None:
        return f"It is only slow, and its growth could not be told. {growth.reason} {worst}"
    if not growth.slower:
        return f"On generated inputs its time grows no faster than the best solution's. {worst}"
    return (
        "It is found to be slower, but its times do not mark it out: another slow trap may have "
        "the same pattern. Make those one trap, or have `generate` make inputs that are hard for "
        "only one of them. Its file belongs in time_limit_exceeded/."
    )
