"""Chooses the cases to offer: shrunk ones that kill, extremes, and a varied rest."""

from collections import Counter
from collections.abc import Iterator
from itertools import compress, count

from problems.analysis.hardening.candidates import Candidate
from problems.analysis.hardening.context import Context
from problems.analysis.hardening.pool import admit, traits_of
from problems.analysis.hardening.scoring import case_probes
from problems.analysis.hardening.state import Hardening
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import Failure, Probe
from problems.analysis.search.shrinking import shrink
from problems.analysis.slicing import Deadline
from problems.definition.case import Case
from problems.grading.results import Verdict

MOST_VARIED_CASES = 40
# A set this large is offered varied cases only if a mutant or a wrong solution has passed it.
ENOUGH_CASES = 50
_VARIED_BYTES = 4 << 20
_LONGEST_SHRINKING_SECONDS = 0.6
_LONGEST_GUIDE_CHECK_SECONDS = 2
# A case must add this much: a trait, or the kill of a subtle mutant, that is new counts 1.
_LEAST_GAIN = 1.2
_FADING = 0.7
_FOLDER = "hardened"
_VARIETY = "Adds variety in size, in answer and in the mutants killed."

# Why a case is offered: in words, or as the index of a mutant that it seems to kill.
_Reason = str | int


def _survivors(state: Hardening) -> set[int]:
    return {index for index, each in enumerate(state.mutants) if each.is_survivor}


def shrink_killers(context: Context, state: Hardening, seconds: float) -> bool:
    """Shrinks for the subtlest survivors that no shrunk input kills. Returns whether it is done."""
    covered = {index for each in state.pool if each.is_shrunk for index in each.kills}
    killed = {index for each in state.pool for index in each.kills} & _survivors(state)
    waiting = [index for index in killed - covered if not state.mutants[index].has_been_shrunk_for]
    waiting.sort(key=lambda index: (-state.mutants[index].subtlety, index))

    def run(explorer: Explorer, index: int) -> Candidate:
        state.mutants[index].has_been_shrunk_for = True
        killer = min((each for each in state.pool if index in each.kills), key=lambda e: e.size)
        runner = context.runner_of(state.mutants[index], explorer.prober)
        deadline = Deadline(min(seconds, _LONGEST_SHRINKING_SECONDS))
        shrunk = shrink(explorer, runner, Failure(killer.probe, Verdict.WRONG_ANSWER), deadline)
        candidate = Candidate.of(shrunk.probe, context.style)
        candidate.is_shrunk, candidate.kills = True, {index}
        deadline = Deadline(_LONGEST_SHRINKING_SECONDS)
        for other in waiting:
            runner = context.runner_of(state.mutants[other], explorer.prober)
            if not deadline.has_passed and explorer.prober.first_failure(
                runner, [shrunk.probe], deadline
            ):
                candidate.kills.add(other)
        return candidate

    admit(state, context.map(run, waiting[: context.workers]))
    return len(waiting) <= context.workers


def choose_offer(context: Context, state: Hardening) -> None:
    chosen: dict[bytes, tuple[Probe, _Reason]] = {}
    for suspect in state.suspects:
        if suspect.broken_by:
            reason = f"Rejects {suspect.name}."
            chosen.setdefault(suspect.broken_by.data.input, (suspect.broken_by, reason))
    if state.with_mutants:
        pool = [each for each in state.pool if each.probe.data.input not in context.known_inputs]
        picked = list(_killers(pool, state, _survivors(state)))
        is_weak = bool(chosen or picked) or len(context.package.cases) < ENOUGH_CASES
        picked += _extremes(pool, state)
        if is_weak:
            picked += _varied(pool, state, [candidate for candidate, _ in picked])
        else:
            picked += _killers(pool, state, _guides_let_through(context, state, pool))
        for candidate, why in picked:
            chosen.setdefault(candidate.probe.data.input, (candidate.probe, why))
    taken = {case.name for case in context.package.cases}
    names = (name for number in count(1) if (name := f"{_FOLDER}/{number:03}") not in taken)
    # Small ones first: a learner's first failure should be one that they can follow.
    for probe, why in sorted(chosen.values(), key=lambda each: len(each[0].data.input)):
        if probe.data.input not in context.known_inputs:
            name = next(names)
            if isinstance(why, int):
                state.claims[name], why = why, _VARIETY
            flags = context.package.cases[-1].validator_flags
            state.offer.append(Case(name, probe.data, description=why, validator_flags=flags))
            state.offer_seconds[name] = probe.seconds


def _guides_let_through(context: Context, state: Hardening, pool: list[Candidate]) -> set[int]:
    """The guides that a new input kills and no case does, as far as there is time to tell."""
    probes, deadline = case_probes(context, state), Deadline(_LONGEST_GUIDE_CHECK_SECONDS)
    doubtful = [
        index
        for index in sorted({index for each in pool for index in each.kills})
        if state.mutants[index].is_guide and f"kill {index}" not in state.known_traits
    ]

    def passes(explorer: Explorer, index: int) -> bool:
        runner = context.runner_of(state.mutants[index], explorer.prober)
        return not (explorer.prober.first_failure(runner, probes, deadline) or deadline.has_passed)

    return set(compress(doubtful, context.map(passes, doubtful)))


def _killers(
    pool: list[Candidate], state: Hardening, alive: set[int]
) -> Iterator[tuple[Candidate, _Reason]]:
    while killers := [each for each in pool if each.kills & alive]:
        best = max(killers, key=lambda each: (each.is_shrunk, len(each.kills & alive), -each.size))
        subtlest = max(sorted(best.kills & alive), key=lambda index: state.mutants[index].subtlety)
        yield best, subtlest
        alive -= best.kills


def _extremes(pool: list[Candidate], state: Hardening) -> Iterator[tuple[Candidate, str]]:
    records = {}
    for measure in sorted({measure for each in pool for measure in each.scores}):
        record = max(each.scores[measure] for each in pool if measure in each.scores)
        known = state.known_scores.get(measure)
        # A record that is a hair beyond the last would add a case with every run.
        if known is None or record > known + abs(known) * 0.03:
            records[measure] = record

    def held_by(candidate: Candidate) -> list[str]:
        return [each for each, record in records.items() if candidate.scores.get(each) == record]

    while records:
        best = max(pool, key=lambda each: (len(held_by(each)), -each.size))
        held = held_by(best)
        yield best, f"The input with {min(held, key=len)} that was found."
        for measure in held:
            del records[measure]


def _varied(
    pool: list[Candidate], state: Hardening, picked: list[Candidate]
) -> Iterator[tuple[Candidate, str]]:
    """One kill of each mutant misses many real mistakes, so further kills count too, ever less."""
    weights = {f"kill {index}": each.subtlety for index, each in enumerate(state.mutants)}

    def traits(candidate: Candidate) -> list[str]:
        return [*traits_of(candidate), *(f"kill {index}" for index in candidate.kills)]

    def gain(candidate: Candidate) -> float:
        return sum(weights.get(trait, 1.0) * _FADING ** seen[trait] for trait in traits(candidate))

    seen = Counter(state.known_traits) + Counter(t for each in picked for t in traits(each))
    taken, room = set(map(id, picked)), _VARIED_BYTES
    for _ in range(MOST_VARIED_CASES):
        left = [e for e in pool if id(e) not in taken and len(e.probe.data.input) <= room]
        if not left or gain(best := max(left, key=gain)) < _LEAST_GAIN:
            return
        yield best, _VARIETY
        seen.update(traits(best))
        taken.add(id(best))
        room -= len(best.probe.data.input)
