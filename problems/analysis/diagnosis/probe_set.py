"""A probe set: small inputs, with what each known wrong solution does on them.

It depends on no submission. It starts from varied small inputs, and adds what they lack: inputs on
which each wrong solution fails, inputs that tell two traps apart, and each solution's failures,
shrunk. The work is counted, not timed, so a busy machine makes the same set.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, zip_longest

from pydantic import ConfigDict, TypeAdapter, with_config

from problems.analysis.diagnosis.behaviour import (
    NO_ANSWER,
    RIGHT,
    UNKNOWN,
    Observer,
    differ,
    failure_of,
)
from problems.analysis.diagnosis.findings import SIGNS_OF_A_HANG
from problems.analysis.diagnosis.proposals import (
    Proposals,
    is_followed_by_hand,
    simpler_than,
    varied,
)
from problems.analysis.diagnosis.records import find_records, higher_answers
from problems.analysis.search.budget import Budget
from problems.analysis.search.prober import Failure, Probe
from problems.analysis.search.shrinking import shrink
from problems.analysis.search.steady_prober import SteadyProber
from problems.analysis.visible_problem import SMALL_BYTES, VisibleProblem
from problems.definition.solution import Solution

_SEEKING_SECONDS, _MOST_SECONDS = 25, 40
# A further round is for those that have fewer than so many failures, or so many differences.
_FIRST_ROUNDS = ((4, 2), (1, 1), (1, 0))
_LAST_ROUNDS = 8
_WANTED_FAILURES, _WANTED_DIFFERENCES = 6, 3
_SECOND_LOOKS = 6
_SEEKING_WORK, _SHRINKING_WORK, _NEIGHBOURS_WORK = 200_000, 100_000, 20_000
_LONG_SHRINKING_WORK = 600_000
_SPARES, _NEIGHBOURS = 300, 40

# Two wrong solutions, by position, that more probes should tell apart. None is the reference.
_Pair = tuple[int, int | None]


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class ProbeSet:
    """`probes` go from the simplest up. `behaviours` has a row for each wrong solution.

    A row follows `probes`. It is shorter where there was no time to complete it.
    """

    probes: list[Probe]
    behaviours: list[list[str]]
    # For each wrong solution: changes to its simplest failures, with its answers to them.
    neighbours: list[list[tuple[Probe, str]]]
    # More of the simplest inputs, in order. They save a search for small failures.
    spares: list[Probe]
    # The inputs from which changes are learnt.
    examples: list[bytes]

    def pack(self) -> bytes:
        return zlib.compress(_STORED.dump_json(self))

    @classmethod
    def unpack(cls, packed: bytes) -> "ProbeSet":
        return _STORED.validate_json(zlib.decompress(packed))

    @property
    def is_complete(self) -> bool:
        return all(len(row) == len(self.probes) for row in self.behaviours)


_STORED = TypeAdapter(ProbeSet)


def make_probe_set(problem: VisibleProblem) -> ProbeSet:
    """Raises ProblemError if rules.py is broken."""
    assert problem.reference
    with SteadyProber(problem.task, problem.reference) as prober:
        return _ProbeSetMaker(prober, problem).run()


class _ProbeSetMaker:
    def __init__(self, prober: SteadyProber, problem: VisibleProblem) -> None:
        self._prober, self._problem = prober, problem
        self._budget = Budget(prober.meter, _MOST_SECONDS)
        self._seeking = Budget(prober.meter, _SEEKING_SECONDS)
        self._proposals = Proposals(problem, prober)
        self._observers = [
            Observer(prober, prober.start_counted(each.solution), _SECOND_LOOKS)
            for each in problem.wrong_solutions
        ]
        self._kept: dict[bytes, Probe] = {}

    def run(self) -> ProbeSet:
        proposals = self._proposals
        given = self._prober.probe(proposals.given, self._budget)
        fresh = proposals.new(proposals.given, self._seeking)
        self._keep([*given, *varied(fresh)])
        self._fill_rows()
        self._seek(fresh)
        spares = self._shrink_failures()
        probes = self._fill_rows()
        neighbours = self._neighbours()
        rows = [
            [seen[probe.data.input] for probe in probes] if self._kept.keys() <= seen.keys() else []
            for seen in (each.seen for each in self._observers)
        ]
        spares = [each for each in spares if each.data.input not in self._kept]
        return ProbeSet(_plain(probes), rows, neighbours, _plain(spares), proposals.examples)

    def _keep(self, probes: Iterable[Probe]) -> None:
        self._kept.update({probe.data.input: probe for probe in probes})

    def _fill_rows(self) -> list[Probe]:
        in_order = self._proposals.in_order(list(self._kept.values()))
        for observer in self._observers:
            list(observer.observe(in_order, self._budget))
        return in_order

    def _seek(self, fresh: Sequence[Probe]) -> None:
        """It tries hardest for a solution that has not failed at all."""
        self._make_up(self._shortfalls(_WANTED_FAILURES, _WANTED_DIFFERENCES), fresh)
        self._try_rounds(_FIRST_ROUNDS)
        if not (pairs := self._shortfalls(1, 0)):
            return
        records = find_records(self._problem)
        self._make_up(pairs, records)
        records = [each for each in records if len(each.data.input) <= SMALL_BYTES]
        for _ in range(_LAST_ROUNDS):
            self._try_rounds([(1, 0)])
            if pairs := self._shortfalls(1, 0):
                records = higher_answers(self._proposals.explorer, records, self._seeking)
                self._make_up(pairs, records)
        self._try_rounds([(2, 1)])

    def _try_rounds(self, rounds: Iterable[tuple[int, int]]) -> None:
        for failures, differences in rounds:
            if not self._seeking.has_passed and (pairs := self._shortfalls(failures, differences)):
                # A rare failure is likeliest near one that is known.
                leads = dict.fromkeys(each for pair in pairs for each in self._differing(pair))
                self._make_up(pairs, self._proposals.new(list(leads or self._kept), self._seeking))

    def _differ(self, pair: _Pair, case_input: bytes) -> bool:
        """As far as they have been seen on it."""
        one, other = (
            RIGHT if wrong is None else self._observers[wrong].seen.get(case_input, UNKNOWN)
            for wrong in pair
        )
        return differ(one, other, self._problem.task.comparison)

    def _differing(self, pair: _Pair, most: int | None = None) -> list[bytes]:
        return list(islice((each for each in self._kept if self._differ(pair, each)), most))

    def _shortfalls(self, failures: int, differences: int) -> list[_Pair]:
        """The pairs that have fewer. A solution that is merely slow needs none."""
        solutions = self._problem.wrong_solutions
        slow = [wrong for wrong, each in enumerate(solutions) if _is_too_slow(each.solution)]
        sought = [
            x for x in range(len(solutions)) if x not in slow or self._differing((x, None), 1)
        ]
        least: dict[_Pair, int] = {(wrong, None): failures for wrong in sought if wrong not in slow}
        for one, other in combinations(sought, 2):
            if solutions[one].trap != solutions[other].trap:
                least[one, other] = differences
        return [pair for pair, count in least.items() if len(self._differing(pair, count)) < count]

    def _make_up(self, pairs: Iterable[_Pair], probes: Sequence[Probe]) -> None:
        for pair in pairs:
            wanted = _WANTED_FAILURES if pair[1] is None else _WANTED_DIFFERENCES
            unused = [probe for probe in probes if probe.data.input not in self._kept]
            found = self._telling_apart(pair, [*self._kept.values(), *unused])
            self._keep(list(islice(found, wanted)))

    def _telling_apart(self, pair: _Pair, probes: Sequence[Probe]) -> Iterator[Probe]:
        budget = self._seeking.part(_SEEKING_WORK)
        watched = [self._observers[x].observe(probes, budget) for x in pair if x is not None]
        for (probe, _), *_ in zip(*watched, strict=False):
            if self._differ(pair, probe.data.input):
                yield probe
            if budget.has_passed:
                return

    def _simplest_failures(self, wrong: int) -> list[Failure]:
        """One for each way in which the solution fails."""
        seen = self._observers[wrong].seen
        probes = self._proposals.in_order([self._kept[x] for x in self._differing((wrong, None))])
        failures = [failure_of(each, seen[each.data.input]) for each in probes]
        return list({each.verdict: each for each in reversed(failures)}.values())

    def _shrink_failures(self) -> list[Probe]:
        """Returns the simplest inputs known.

        Simplifying gets stuck where parts depend on each other, so it starts from the simplest
        input that fails. What one solution's shrinking tried is often a good start for another's.
        """
        proposals = self._proposals
        proposals.tiny(self._seeking)
        failures = [
            (self._observers[wrong], failure)
            for wrong in range(len(self._observers))
            for failure in self._simplest_failures(wrong)
        ]
        for is_first in (True, False):
            simplest = proposals.simplest_known()
            for place, (observer, failure) in enumerate(failures):
                start = self._simpler_failure(observer, failure, simplest) or failure
                if is_first or start is not failure:
                    budget, wanted = self._seeking.part(_SHRINKING_WORK), [failure.verdict]
                    shrunk = shrink(proposals.explorer, observer.runner, start, budget, wanted, 0)
                    failures[place] = observer, shrunk
        for observer, failure in failures:
            is_hang = failure.verdict in SIGNS_OF_A_HANG
            if not is_hang and not is_followed_by_hand(failure.probe, self._problem.task.style):
                budget, wanted = self._seeking.part(_LONG_SHRINKING_WORK), [failure.verdict]
                failure = shrink(proposals.explorer, observer.runner, failure, budget, wanted, 3)
            self._keep([failure.probe])
        return proposals.simplest_known()[:_SPARES]

    def _simpler_failure(
        self, observer: Observer, failure: Failure, simplest: Sequence[Probe]
    ) -> Failure | None:
        simpler = simpler_than(failure.probe, simplest, self._proposals.complexity)
        budget = self._seeking.part(_SHRINKING_WORK)
        for probe, behaviour in observer.observe(simpler, budget):
            found = failure_of(probe, behaviour)
            if behaviour != RIGHT and found.verdict is failure.verdict:
                return found
            if budget.has_passed:
                break
        return None

    def _neighbours(self) -> list[list[tuple[Probe, str]]]:
        changed = [
            self._proposals.explorer.change(
                [each.probe.data.input for each in self._simplest_failures(wrong)], _NEIGHBOURS
            )
            for wrong in range(len(self._observers))
        ]
        in_turn = [each for turn in zip_longest(*changed) for each in turn if each is not None]
        self._prober.probe(in_turn, self._budget.part(_NEIGHBOURS_WORK * len(changed)))
        return list(map(self._answers_to, self._observers, changed))

    def _answers_to(self, observer: Observer, inputs: list[bytes]) -> list[tuple[Probe, str]]:
        near = _plain(filter(None, map(self._prober.known.get, inputs)))
        seen = observer.observe(near, self._budget)
        # Hangs and crashes are costly, and are sampled among the probes.
        return [(probe, behaviour) for probe, behaviour in seen if behaviour not in NO_ANSWER]


def _is_too_slow(solution: Solution) -> bool:
    return any("WA" not in x.required and "TLE" in x.required for x in solution.expectations)


def _plain(probes: Iterable[Probe]) -> list[Probe]:
    return [Probe(each.data, each.seconds) for each in probes]
