"""The simplest failures of each wrong solution, and what it does near them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from problems.analysis.diagnosis.behaviour import NO_ANSWER, RIGHT, Observer, failure_of
from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from problems.analysis.diagnosis.probe_choice import ProbeChoice
from problems.analysis.diagnosis.proposals import is_followed_by_hand, simpler_than
from problems.analysis.search.prober import Failure, Probe
from problems.analysis.search.shrinking import shrink

_SHRINKING_WORK, _LONG_SHRINKING_WORK = 100_000, 600_000
_NEIGHBOURS, _NEIGHBOURS_WORK = 40, 20_000
_SPARES = 300


def _simplest_failures(choice: ProbeChoice, wrong: int) -> list[Failure]:
    """One for each way in which the solution fails."""
    seen = choice.observers[wrong].seen
    probes = choice.proposals.in_order([choice.kept[x] for x in choice.differing((wrong, None))])
    failures = [failure_of(each, seen[each.data.input]) for each in probes]
    return list({each.verdict: each for each in reversed(failures)}.values())


def shrink_failures(choice: ProbeChoice) -> list[Probe]:
    """Returns the simplest inputs known.

    Simplifying gets stuck where parts depend on each other, so it starts from the simplest
    input that fails. What one solution's shrinking tried is often a good start for another's.
    """
    proposals = choice.proposals
    proposals.tiny(choice.seeking)
    failures = [
        (choice.observers[wrong], failure)
        for wrong in range(len(choice.observers))
        for failure in _simplest_failures(choice, wrong)
    ]
    for is_first in (True, False):
        simplest = proposals.simplest_known()
        for place, (observer, failure) in enumerate(failures):
            start = _simpler_failure(choice, observer, failure, simplest) or failure
            if is_first or start is not failure:
                budget, wanted = choice.seeking.part(_SHRINKING_WORK), [failure.verdict]
                shrunk = shrink(proposals.explorer, observer.runner, start, budget, wanted, 0)
                failures[place] = observer, shrunk
    for observer, failure in failures:
        is_hang = failure.verdict in SIGNS_OF_A_HANG
        if not is_hang and not is_followed_by_hand(failure.probe, choice.problem.task.style):
            budget, wanted = choice.seeking.part(_LONG_SHRINKING_WORK), [failure.verdict]
            failure = shrink(proposals.explorer, observer.runner, failure, budget, wanted, 3)
        choice.keep([failure.probe])
    return proposals.simplest_known()[:_SPARES]


def _simpler_failure(
    choice: ProbeChoice, observer: Observer, failure: Failure, simplest: Sequence[Probe]
) -> Failure | None:
    simpler = simpler_than(failure.probe, simplest, choice.proposals.complexity)
    budget = choice.seeking.part(_SHRINKING_WORK)
    for probe, behaviour in observer.observe(simpler, budget):
        found = failure_of(probe, behaviour)
        if behaviour != RIGHT and found.verdict is failure.verdict:
            return found
        if budget.has_passed:
            break
    return None


def find_neighbours(choice: ProbeChoice) -> list[list[tuple[Probe, str]]]:
    changed = [
        choice.proposals.explorer.change(
            [each.probe.data.input for each in _simplest_failures(choice, wrong)], _NEIGHBOURS
        )
        for wrong in range(len(choice.observers))
    ]
    in_turn = [each for turn in zip_longest(*changed) for each in turn if each is not None]
    choice.prober.probe(in_turn, choice.budget.part(_NEIGHBOURS_WORK * len(changed)))
    return [_answers_to(choice, *each) for each in zip(choice.observers, changed, strict=True)]


def _answers_to(
    choice: ProbeChoice, observer: Observer, inputs: list[bytes]
) -> list[tuple[Probe, str]]:
    near = without_hits(filter(None, map(choice.prober.known.get, inputs)))
    seen = observer.observe(near, choice.budget)
    # Hangs and crashes are costly, and are sampled among the probes.
    return [(probe, behaviour) for probe, behaviour in seen if behaviour not in NO_ANSWER]


def without_hits(probes: Iterable[Probe]) -> list[Probe]:
    return [Probe(each.data, each.seconds) for each in probes]
