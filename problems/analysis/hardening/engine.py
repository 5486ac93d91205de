"""Takes hardening through its stages, whole or in slices, within the time that it is given."""

import time
from collections.abc import Callable, Mapping
from random import Random

from problems.analysis.changes.listing import is_readable
from problems.analysis.hardening.confirming import check_offer, conclude, confirm_catches
from problems.analysis.hardening.context import Context, reference_source
from problems.analysis.hardening.extreme_search import search_for_extremes
from problems.analysis.hardening.mutant_search import search_for_kills
from problems.analysis.hardening.mutants import make_guides, make_mutants
from problems.analysis.hardening.offer import choose_offer, shrink_killers
from problems.analysis.hardening.report import HardeningError, HardenReport
from problems.analysis.hardening.scoring import score, survey
from problems.analysis.hardening.solution_search import break_suspects, unbroken
from problems.analysis.hardening.state import Hardening, MutantTarget, Stage, Suspect
from problems.analysis.slicing import Deadline, WorkStatus
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.errors import ProblemError

_SLICE_SECONDS = 5
# Shares of the time that scoring leaves. The rest is for the ordinary grader.
_SEARCH_SHARE, _SHRINK_SHARE = 0.78, 0.09
_LEAST_SHARE_LEFT, _LEAST_SECONDS_LEFT = 0.5, 3
_SCORING = (Stage.SURVEY, Stage.SCORE)


def harden(
    package: Package,
    state: Hardening,
    workers: int = 1,
    on_progress: Callable[[WorkStatus], None] | None = None,
) -> HardenReport:
    """Runs what `start_hardening` began to its end."""
    while state.report is None:
        advance_hardening(package, state, _SLICE_SECONDS, workers)
        if on_progress:
            on_progress(state.progress)
    return state.report


def start_hardening(
    package: Package,
    seconds: float = 60,
    seed: int = 0,
    suspects: Mapping[str, Solution] | None = None,
    with_mutants: bool = True,
) -> Hardening:
    """Runs nothing. Raises HardeningError.

    `suspects` are solutions to break, by name, in place of the package's wrong ones. Without
    mutants, only cases that break a suspect are offered.
    """
    source = reference_source(package)
    try:
        mutants = make_mutants(source, prints_answer=package.task.style.is_plain_text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise HardeningError(f"The reference cannot be read as Python: {error}") from None
    if suspects is None:
        wrong = (each for each in package.solutions if not each.is_accepted)
        chosen = [Suspect(each.path, each) for each in wrong]
    else:
        chosen = [Suspect(*each, passed=len(package.cases)) for each in suspects.items()]
    targets = [MutantTarget(mutant) for mutant in mutants if with_mutants]
    state = Hardening(seconds, seed, with_mutants, targets, chosen)
    if with_mutants and not is_readable(source, "python"):
        state.warnings.append("The reference is too long or too deeply nested for most mutants.")
    return state


def advance_hardening(package: Package, state: Hardening, seconds: float, workers: int = 1) -> None:
    """Works for about `seconds`, and always gets further. Raises HardeningError, SandboxError."""
    deadline = Deadline(seconds)
    with Context(package, workers, Random(f"{state.seed}/{state.steps}")) as context:
        while state.report is None:
            started = time.monotonic()
            try:
                activity = _step(context, state)
            except ProblemError as error:
                raise HardeningError(str(error)) from None
            elapsed = time.monotonic() - started
            state.steps += 1
            state.spent += elapsed
            state.spent_on[activity] = state.spent_on.get(activity, 0) + elapsed
            _note_unanswered(context, state)
            if deadline.has_passed:
                break
    fraction = min(0.99, state.spent / max(state.seconds, state.spent + 1))
    state.progress = (
        WorkStatus(1.0, "Finished") if state.report else WorkStatus(fraction, state.stage)
    )


def _step(context: Context, state: Hardening) -> str:
    """Does a second's work or so, and names it."""
    stage, is_done = state.stage, True
    scoring = sum(state.spent_on.get(each.name, 0) for each in _SCORING)
    # What made scoring slow, be it the cases or the machine, will make confirming slow too.
    confirming = scoring - state.spent_grading
    allowed = max(
        state.seconds - scoring - confirming, _LEAST_SHARE_LEFT * state.seconds, _LEAST_SECONDS_LEFT
    )
    used = (state.spent - scoring) / allowed
    match stage:
        case Stage.SURVEY:
            if is_done := survey(context, state):
                _warn_of_missing_rules(context, state)
        case Stage.SCORE:
            if (is_done := score(context, state)) and state.with_mutants:
                guides = make_guides(context.source)
                state.mutants += [MutantTarget(each, True, is_settled=True) for each in guides]
        case Stage.SEARCH:
            has_targets = state.with_mutants or unbroken(state)
            if used < _SEARCH_SHARE and has_targets and context.probers[0].has_new_inputs:
                return _search(context, state)
        case Stage.SHRINK:
            # Even when the search has overrun, some shrinking is worth its time.
            left = _SHRINK_SHARE * allowed - state.spent_on.get(stage.name, 0)
            is_done = left <= 0 or shrink_killers(context, state, left)
        case Stage.CHOOSE:
            choose_offer(context, state)
        case Stage.CHECK:
            is_done = check_offer(context, state)
        case Stage.CONFIRM:
            if confirm_catches(context, state):
                state.report = conclude(context, state)
                state.pool, state.offer, state.accepted_rows = [], [], []
            return stage.name
    if is_done:
        state.stage = list(Stage)[list(Stage).index(stage) + 1]
    return stage.name


def _search(context: Context, state: Hardening) -> str:
    """Gives the next round to whichever kind of search is furthest behind its share."""
    shares: dict[Callable[[Context, Hardening], None], float] = {}
    if unbroken(state):
        shares[break_suspects] = 4
    if any(not each.is_retired for each in state.mutants):
        shares[search_for_kills] = 2
    shares[search_for_extremes] = 1
    chosen = min(shares, key=lambda kind: state.spent_on.get(kind.__name__, 0) / shares[kind])
    chosen(context, state)
    return chosen.__name__


def _warn_of_missing_rules(context: Context, state: Hardening) -> None:
    if context.probers[0].rules.has_validator:
        return
    if context.probers[0].has_new_inputs:
        effect = "only the generator's inputs were tried. With one, the search finds more."
    else:
        effect = "nothing could vouch for a new input, and none was tried. Add one, or generate."
    state.warnings.append(f"rules.py has no validate function, so {effect}")


def _note_unanswered(context: Context, state: Hardening) -> None:
    found = [each for prober in context.probers for each in prober.unanswered.items()]
    found += [state.unanswered] if state.unanswered else []
    state.unanswered = min(found, key=lambda each: len(each[0]), default=None)
    for prober in context.probers:
        prober.unanswered.clear()
