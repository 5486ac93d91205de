"""A round of the search for inputs that kill mutants, and above all the subtle ones."""

from random import Random

from problems.analysis.hardening.candidates import Candidate
from problems.analysis.hardening.context import Context
from problems.analysis.hardening.pool import admit, sensitivity
from problems.analysis.hardening.scoring import case_probes
from problems.analysis.hardening.state import Hardening, MutantTarget
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.extremes import choose_scale
from problems.analysis.slicing import Deadline
from problems.grading.results import Verdict

_ROUND_SECONDS = 0.6
_GATHERING_SECONDS = 0.25
_UNKILLED_A_ROUND, _KILLED_A_ROUND = 16, 20
# Every mutant is tried this often, to sort the subtle from the common.
_SORTING_TRIES, _SORTED_A_ROUND = 20, 150
_LONGEST_ROUND_SECONDS = 1.5
_PROPOSING_SECONDS = 0.02
_PROPOSALS = 120
_GENERATOR_SHARE = 0.3
# What a call costs beside the solution's own work.
_CALL_SECONDS = 0.00003
# A mutant is retired if, in its first tries, it is killed this often.
_FIRST_TRIES, _COMMON_KILLS, _COMMON_SHARE = 200, 8, 0.35
_TRIES_FOR_A_GUIDE = 1500


def search_for_kills(context: Context, state: Hardening) -> None:
    live = _mutants_for_round(state)
    seconds = _ROUND_SECONDS * context.workers / len(live)
    candidates = _choose(context, state, seconds)
    if not candidates:
        return
    probes, deadline = [each.probe for each in candidates], Deadline(_LONGEST_ROUND_SECONDS)

    def run(explorer: Explorer, index: int) -> list[Verdict]:
        if deadline.has_passed:
            return []
        runner = context.runner_of(state.mutants[index], explorer.prober)
        return explorer.prober.judge(runner, probes, _ROUND_SECONDS / 4)

    for index, verdicts in zip(live, context.map(run, live), strict=True):
        _record(state.mutants[index], verdicts)
        for candidate, verdict in zip(candidates, verdicts, strict=False):
            if verdict is not Verdict.ACCEPTED:
                candidate.kills.add(index)
                if candidate.probe.data.input in context.known_inputs:
                    trait = f"kill {index}"
                    state.known_traits[trait] = state.known_traits.get(trait, 0) + 1
    for candidate in candidates:
        candidate.has_met_mutants = True
    admit(state, candidates)


def _mutants_for_round(state: Hardening) -> list[int]:
    """By position. Running them all would leave time for few inputs."""
    mutants = state.mutants
    live = [index for index, each in enumerate(mutants) if not each.is_retired]
    if unsorted := [index for index in live if mutants[index].tries < _SORTING_TRIES]:
        unsorted.sort(key=lambda i: (mutants[i].tries, not mutants[i].is_survivor))
        return unsorted[:_SORTED_A_ROUND]
    unkilled = [index for index in live if not mutants[index].kills]
    unkilled.sort(key=lambda i: mutants[i].tries * (1 if mutants[i].is_survivor else 2))
    killed = [index for index in live if mutants[index].kills]
    killed.sort(key=lambda index: mutants[index].kills / mutants[index].tries)
    # Of mutants that the same inputs kill, one is enough.
    unlike: dict[tuple[bool, ...], int] = {}
    for index in killed:
        unlike.setdefault(tuple(index in each.kills for each in state.pool), index)
    return unkilled[:_UNKILLED_A_ROUND] + list(unlike.values())[:_KILLED_A_ROUND]


def _record(target: MutantTarget, verdicts: list[Verdict]) -> None:
    is_new = target.tries < _FIRST_TRIES
    target.tries += len(verdicts)
    target.kills += len(verdicts) - verdicts.count(Verdict.ACCEPTED)
    is_common = target.kills >= max(_COMMON_KILLS, _COMMON_SHARE * target.tries)
    is_idle = target.is_guide and not target.kills and target.tries > _TRIES_FOR_A_GUIDE
    target.is_retired = (is_new and is_common) or is_idle or Verdict.TIME_LIMIT_EXCEEDED in verdicts


def _choose(context: Context, state: Hardening, seconds: float) -> list[Candidate]:
    """As many as the reference answers in `seconds`: cases, inputs from the pool, or new ones."""
    unmet = [each for each in state.pool if not each.has_met_mutants]
    unmet = [each for each in unmet if each.probe.data.input not in context.known_inputs]
    if state.unmet_cases and (state.steps % 2 or len(state.unmet_cases) < 10):
        probes = case_probes(context, state)
        cases = [Candidate.of(probes[index], context.style) for index in state.unmet_cases[:50]]
        chosen = _affordable(cases, seconds)
        del state.unmet_cases[: len(chosen)]
        return chosen
    context.rng.shuffle(unmet)
    chosen = _affordable(unmet, seconds / 3) if context.rng.random() < 0.5 else []
    share = seconds / context.workers
    batches = context.map(
        lambda explorer, _: _gather(explorer, state, context, share), range(context.workers)
    )
    fresh = list({each.probe.data.input: each for batch in batches for each in batch}.values())
    state.inputs_tried += len(fresh)
    context.rng.shuffle(fresh)
    affordable = _affordable(fresh, seconds)
    admit(state, fresh[len(affordable) :])
    return sorted(chosen + affordable, key=lambda each: each.size)


def _affordable(candidates: list[Candidate], seconds: float) -> list[Candidate]:
    for count, candidate in enumerate(candidates):
        seconds -= candidate.probe.seconds + _CALL_SECONDS
        if seconds < 0:
            return candidates[: max(1, count)]
    return candidates


def _gather(
    explorer: Explorer, state: Hardening, context: Context, seconds: float
) -> list[Candidate]:
    deadline, found = Deadline(_GATHERING_SECONDS), _propose(explorer, state, context)
    while len(_affordable(found, seconds)) == len(found) and not deadline.has_passed:
        found += _propose(explorer, state, context)
    return found


def _propose(explorer: Explorer, state: Hardening, context: Context) -> list[Candidate]:
    rng, inputs = explorer.rng, []
    if rng.random() < _GENERATOR_SHARE or not explorer.may_change:
        inputs = explorer.generate(choose_scale(rng), _PROPOSALS, _PROPOSING_SECONDS)
    if len(inputs) < _PROPOSALS / 4:
        inputs += explorer.change(_parents(state, rng), _PROPOSALS, _PROPOSING_SECONDS)
    seen = context.known_inputs | {each.probe.data.input for each in state.pool}
    inputs = [each for each in inputs if each not in seen]
    probes = explorer.prober.probe(inputs, Deadline(_PROPOSING_SECONDS))
    return [Candidate.of(probe, context.style) for probe in probes]


def _parents(state: Hardening, rng: Random) -> list[bytes]:
    """Of about one size, so that small inputs, which are cheap, come in greater numbers."""
    classes = sorted({each.size_class for each in state.pool})
    (size_class,) = rng.choices(classes, [1 / (4 + each) for each in classes])
    near = [each for each in state.pool if 0 <= size_class - each.size_class <= 1]
    subtleties = [each.subtlety for each in state.mutants]
    weights = [1 + sensitivity(each, subtleties) for each in near]
    return [each.probe.data.input for each in rng.choices(near, weights, k=16)]
