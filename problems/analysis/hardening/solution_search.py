"""A round of the search for inputs that break given solutions, in any language."""

from dataclasses import replace

from problems.analysis.hardening.context import Context, confirm
from problems.analysis.hardening.state import Hardening, Suspect
from problems.analysis.search.counterexample import find_failure
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import TOO_SLOW_FACTOR, Probe
from problems.analysis.search.shrinking import shrink
from problems.analysis.slicing import Deadline
from problems.grading.results import Verdict
from sandbox.errors import CompileError, SandboxError
from sandbox.text import printable

_TURN_SECONDS = 1.0
_SHRINKING_SECONDS = 1.0
_REASON_CHARACTERS = 300


def unbroken(state: Hardening) -> list[Suspect]:
    return [
        each
        for each in state.suspects
        if not (each.is_caught_before or each.broken_by or each.is_settled)
    ]


def break_suspects(context: Context, state: Hardening) -> None:
    def run(explorer: Explorer, suspect: Suspect) -> None:
        try:
            _take_turn(explorer, suspect, _seeds(explorer, suspect, state))
        except (CompileError, SandboxError) as error:
            suspect.is_settled = True
            reason = printable(str(error), _REASON_CHARACTERS)
            state.warnings.append(f"{suspect.name} could not be run: {reason}")
        suspect.turns += 1

    context.map(run, sorted(unbroken(state), key=lambda each: each.turns)[: context.workers])


def _seeds(explorer: Explorer, suspect: Suspect, state: Hardening) -> list[Probe]:
    """Turns alternate between the whole pool, hardest first, and a few of its small inputs."""
    if suspect.turns % 2:
        return [each.probe for each in sorted(state.pool, key=lambda each: -each.probe.seconds)]
    small = sorted(state.pool, key=lambda each: each.size)[: len(state.pool) // 2 + 1]
    chosen = explorer.rng.sample(small, min(len(small), 40))
    return [each.probe for each in sorted(chosen, key=lambda each: each.size)]


def _take_turn(explorer: Explorer, suspect: Suspect, seeds: list[Probe]) -> None:
    task = explorer.prober.task
    is_patient = suspect.needs_patience or suspect.solution.language != "python"
    with explorer.prober.start(suspect.solution) as runner:
        failure = find_failure(explorer, runner, seeds, Deadline(_TURN_SECONDS), is_patient)
        if failure is None:
            return
        leads = [failure.probe]
        # Shrinking would leave an input that only just exceeds the time limit.
        if not (is_patient and failure.verdict is Verdict.TIME_LIMIT_EXCEEDED):
            leads.insert(0, shrink(explorer, runner, failure, Deadline(_SHRINKING_SECONDS)).probe)
    generous = replace(task.limits, time_seconds=TOO_SLOW_FACTOR * task.limits.time_seconds)
    if confirmed := confirm(replace(task, limits=generous), suspect.solution, leads):
        suspect.broken_by = Probe(confirmed[0].data, confirmed[0].seconds)
    else:
        suspect.needs_patience = True
