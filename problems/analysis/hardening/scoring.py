"""The starting point: what the package's own cases offer, and what they catch."""

import time
from contextlib import ExitStack

from problems.analysis.hardening.candidates import Candidate
from problems.analysis.hardening.context import Context, confirm
from problems.analysis.hardening.pool import admit, traits_of
from problems.analysis.hardening.report import HardeningError
from problems.analysis.hardening.state import Hardening, MutantTarget, Suspect, Target
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import Probe
from problems.analysis.slicing import Deadline
from problems.grading.results import Verdict
from sandbox.errors import CompileError, SandboxError

_STEP_SECONDS = 1.0
_SURVEYED_AT_ONCE = 200
_MOST_CASES_TO_MEET = 200
# Scoring may take this share of the time, or these seconds. Mutants that it misses are left out.
_SCORING_SHARE = 0.5
_LEAST_SCORING_SECONDS = 15
_CRASHES = {Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT_EXCEEDED}


def survey(context: Context, state: Hardening) -> bool:
    """Runs the reference on some more cases. Returns whether it has run on all."""
    prober, done = context.probers[0], len(state.case_seconds)
    cases = context.package.cases[done : done + _SURVEYED_AT_ONCE]
    outcomes = prober.ask_reference([case.data.input for case in cases], _STEP_SECONDS)
    verdicts = prober.compare([case.data for case in cases], outcomes)
    candidates = []
    for case, outcome, verdict in zip(cases, outcomes, verdicts, strict=False):
        if verdict is not Verdict.ACCEPTED:
            raise HardeningError(
                f"The reference gets “{verdict.label}” on {case.label}, which must be "
                f"mended first. {outcome.error}".rstrip()
            )
        state.case_seconds.append(outcome.cpu_seconds)
        candidates.append(
            Candidate.of(Probe(case.data, outcome.cpu_seconds, outcome.block_hits), context.style)
        )
    for candidate in candidates:
        for trait in traits_of(candidate):
            state.known_traits[trait] = state.known_traits.get(trait, 0) + 1
        for measure, score in candidate.scores.items():
            state.known_scores[measure] = max(score, state.known_scores.get(measure, score))
    admit(state, candidates)
    count = len(context.package.cases)
    state.unmet_cases = context.rng.sample(range(count), min(count, _MOST_CASES_TO_MEET))
    return len(state.case_seconds) == count


def case_probes(context: Context, state: Hardening) -> list[Probe]:
    pairs = zip(context.package.cases, state.case_seconds, strict=True)
    return [Probe(case.data, seconds) for case, seconds in pairs]


def score(context: Context, state: Hardening) -> bool:
    """Runs some more mutants and wrong solutions on the cases. Returns whether all have run."""
    probes = sorted(case_probes(context, state), key=lambda probe: len(probe.data.input))

    def is_waiting(target: Target) -> bool:
        is_decided = target.is_caught_before or target.is_settled or target.passed == len(probes)
        return not (is_decided or target.has_lead)

    targets: list[MutantTarget | Suspect] = [*state.suspects, *state.mutants]
    if leads := [each for each in targets if each.has_lead]:
        _grade_leads(context, state, leads, probes)
        return False
    if state.spent - state.spent_grading > max(
        _SCORING_SHARE * state.seconds, _LEAST_SCORING_SECONDS
    ):
        _keep_a_sample(state, [is_waiting(each) for each in state.mutants])
    targets = [*state.suspects, *state.mutants]
    waiting, deadline = list(filter(is_waiting, targets)), Deadline(_STEP_SECONDS)

    def run(explorer: Explorer, target: MutantTarget | Suspect) -> None:
        with ExitStack() as stack:
            if isinstance(target, MutantTarget):
                runner = context.runner_of(target, explorer.prober)
            else:
                try:
                    runner = stack.enter_context(explorer.prober.start(target.solution))
                except (CompileError, SandboxError):
                    # The search tries it again, and reports why it cannot be run.
                    target.passed = len(probes)
                    return
            while True:
                # Most fail at once, so the first batches are small.
                batch = probes[target.passed : 8 + 4 * target.passed]
                is_patient = isinstance(target, Suspect) or target.needs_patience
                _record(target, explorer.prober.judge(runner, batch, _STEP_SECONDS, is_patient))
                if not is_waiting(target) or deadline.has_passed:
                    return

    context.map_until(deadline, run, waiting)
    return not any(is_waiting(each) or each.has_lead for each in targets)


def _grade_leads(
    context: Context, state: Hardening, targets: list[MutantTarget | Suspect], probes: list[Probe]
) -> None:
    """The quick runners cut a slow solution off early. Only the grader's rejection counts."""

    def run(_: Explorer, target: MutantTarget | Suspect) -> None:
        target.has_lead = False
        if confirm(context.package.task, context.solution_of(target), [probes[target.passed]]):
            target.is_caught_before = True
        else:
            target.passed += 1
            target.needs_patience = True

    started = time.monotonic()
    context.map_until(Deadline(_STEP_SECONDS), run, targets)
    state.spent_grading += time.monotonic() - started


def _record(target: Target, verdicts: list[Verdict]) -> None:
    failures = [each for each in verdicts if each is not Verdict.ACCEPTED]
    if isinstance(target, MutantTarget):
        is_gross = not target.passed and set(verdicts) <= _CRASHES
        target.is_retired |= is_gross or Verdict.TIME_LIMIT_EXCEEDED in failures
    target.has_lead = bool(failures)
    target.passed += verdicts.index(failures[0]) if failures else len(verdicts)


def _keep_a_sample(state: Hardening, are_waiting: list[bool]) -> None:
    if any(are_waiting):
        kept = are_waiting.index(True)
        state.warnings.append(
            f"There was time to score {kept} of {len(state.mutants)} mutants. Allow more seconds."
        )
        del state.mutants[kept:]
