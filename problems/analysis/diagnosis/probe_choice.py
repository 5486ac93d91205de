"""Chooses probes: inputs on which each wrong solution fails, and that tell two traps apart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice

from problems.analysis.diagnosis.behaviour import RIGHT, UNKNOWN, Observer, differ
from problems.analysis.diagnosis.proposals import Proposals, is_followed_by_hand
from problems.analysis.diagnosis.records import find_records, higher_answers
from problems.analysis.search.budget import Budget
from problems.analysis.search.prober import Probe
from problems.analysis.search.steady_prober import SteadyProber
from problems.analysis.visible_problem import SMALL_BYTES, VisibleProblem
from problems.definition.solution import Solution

_SEEKING_SECONDS, _MOST_SECONDS = 25, 40
# A further round is for those that have fewer than so many failures, or so many differences.
_FIRST_ROUNDS = ((4, 2), (1, 1), (1, 0))
_LAST_ROUNDS, _ROUNDS_FOR_SMALLER = 8, 4
_WANTED_FAILURES, _WANTED_DIFFERENCES = 6, 3
_SECOND_LOOKS = 6
_SEEKING_WORK = 200_000

# Two wrong solutions, by position, that more probes should tell apart. None is the reference.
_Pair = tuple[int, int | None]


class ProbeChoice:
    def __init__(self, prober: SteadyProber, problem: VisibleProblem) -> None:
        self.prober, self.problem = prober, problem
        self.budget = Budget(prober.meter, _MOST_SECONDS)
        self.seeking = Budget(prober.meter, _SEEKING_SECONDS)
        self.proposals = Proposals(problem, prober)
        self.observers = [
            Observer(prober, prober.start_counted(each.solution), _SECOND_LOOKS)
            for each in problem.wrong_solutions
        ]
        self.kept: dict[bytes, Probe] = {}

    def keep(self, probes: Iterable[Probe]) -> None:
        self.kept.update({probe.data.input: probe for probe in probes})

    def fill_rows(self) -> list[Probe]:
        in_order = self.proposals.in_order(list(self.kept.values()))
        for observer in self.observers:
            list(observer.observe(in_order, self.budget))
        return in_order

    def seek(self, fresh: Sequence[Probe]) -> None:
        """It tries hardest for a solution that has not failed at all."""
        self._make_up(self._shortfalls(_WANTED_FAILURES, _WANTED_DIFFERENCES), fresh)
        self._try_rounds(_FIRST_ROUNDS)
        if not (pairs := self._shortfalls(1, 0)):
            return
        records = find_records(self.problem)
        self._make_up(pairs, records)
        records = [each for each in records if len(each.data.input) <= SMALL_BYTES]
        for _ in range(_LAST_ROUNDS):
            self._try_rounds([(1, 0)])
            if pairs := self._shortfalls(1, 0):
                records = higher_answers(self.proposals.explorer, records, self.seeking)
                self._make_up(pairs, records)
        self._try_rounds([(2, 1)])

    def seek_smaller(self) -> None:
        """For solutions whose failures are all too large to follow. Shrinking may not mend that."""
        style = self.problem.task.style
        small = [x for x, probe in self.kept.items() if is_followed_by_hand(probe, style)]
        pairs = [(wrong, None) for wrong in range(len(self.observers))]
        pairs = [
            x for x in pairs if self.differing(x, 1) and set(self.differing(x)).isdisjoint(small)
        ]
        pairs = [x for x in pairs if not _is_too_slow(self.problem.wrong_solutions[x[0]].solution)]
        # A rare failure needs some room, so those of middling length are changed.
        by_length = sorted(self.kept, key=len)
        parents = by_length[len(by_length) // 3 : 4 * len(by_length) // 5]
        for _ in range(_ROUNDS_FOR_SMALLER):
            if not pairs or self.seeking.has_passed:
                return
            fresh = self.proposals.new(parents, self.seeking)
            for pair in list(pairs):
                found = list(islice(self._telling_apart(pair, fresh), _WANTED_DIFFERENCES))
                self.keep(found)
                if found and is_followed_by_hand(found[0], style):
                    pairs.remove(pair)

    def _try_rounds(self, rounds: Iterable[tuple[int, int]]) -> None:
        for failures, differences in rounds:
            if not self.seeking.has_passed and (pairs := self._shortfalls(failures, differences)):
                # A rare failure is likeliest near one that is known.
                leads = dict.fromkeys(each for pair in pairs for each in self.differing(pair))
                self._make_up(pairs, self.proposals.new(list(leads or self.kept), self.seeking))

    def _differ(self, pair: _Pair, case_input: bytes) -> bool:
        """As far as they have been seen on it."""
        one, other = (
            RIGHT if wrong is None else self.observers[wrong].seen.get(case_input, UNKNOWN)
            for wrong in pair
        )
        return differ(one, other, self.problem.task.comparison)

    def differing(self, pair: _Pair, most: int | None = None) -> list[bytes]:
        return list(islice((each for each in self.kept if self._differ(pair, each)), most))

    def _shortfalls(self, failures: int, differences: int) -> list[_Pair]:
        """The pairs that have fewer. A solution that is merely slow needs none."""
        solutions = self.problem.wrong_solutions
        slow = [wrong for wrong, each in enumerate(solutions) if _is_too_slow(each.solution)]
        sought = [x for x in range(len(solutions)) if x not in slow or self.differing((x, None), 1)]
        least: dict[_Pair, int] = {(wrong, None): failures for wrong in sought if wrong not in slow}
        for one, other in combinations(sought, 2):
            if solutions[one].trap != solutions[other].trap:
                least[one, other] = differences
        return [pair for pair, count in least.items() if len(self.differing(pair, count)) < count]

    def _make_up(self, pairs: Iterable[_Pair], probes: Sequence[Probe]) -> None:
        for pair in pairs:
            wanted = _WANTED_FAILURES if pair[1] is None else _WANTED_DIFFERENCES
            unused = [probe for probe in probes if probe.data.input not in self.kept]
            found = self._telling_apart(pair, [*self.kept.values(), *unused])
            self.keep(list(islice(found, wanted)))

    def _telling_apart(self, pair: _Pair, probes: Sequence[Probe]) -> Iterator[Probe]:
        budget = self.seeking.part(_SEEKING_WORK)
        watched = [self.observers[x].observe(probes, budget) for x in pair if x is not None]
        for (probe, _), *_ in zip(*watched, strict=False):
            if self._differ(pair, probe.data.input):
                yield probe
            if budget.has_passed:
                return


def _is_too_slow(solution: Solution) -> bool:
    return any("WA" not in x.required and "TLE" in x.required for x in solution.expectations)
