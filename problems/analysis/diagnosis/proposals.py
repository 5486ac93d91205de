"""Small inputs of every kind, valid and answered, from which probes are chosen."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from heapq import nsmallest
from itertools import accumulate, zip_longest
from random import Random

from problems.analysis.search.budget import Budget
from problems.analysis.search.explorer import Explorer, variations_of
from problems.analysis.search.prober import Probe
from problems.analysis.search.steady_prober import SteadyProber, work_of
from problems.analysis.visible_problem import SMALL_BYTES, VisibleProblem
from problems.styles import Style
from problems.styles.varying.variations import Complexity

# An input that can be followed by hand has at most so many values, and so many bytes.
_FOLLOWED_SIZE, FOLLOWED_BYTES = 50, 400
# What `size` means differs: 0.001 is the smallest board, but an array of a hundred.
_SCALES = (0.0, 0.0003, 0.002, 0.01, 0.06, 0.12, 0.17, 0.25, 0.5, 1.0)
_TRIAL_INPUTS = 3
_INPUTS_A_SCALE, _BYTES_A_SCALE = 60, 5000
_CHANGES_A_ROUND, _CALLS_WITH_NO_GENERATOR = 250, 3
_TINY_ROUNDS, _TINY_CHANGES, _SIMPLEST = 1, 400, 500
_WORK_A_ROUND = 500_000
_VARIED_PROBES, _FEWEST_VARIED_PROBES, _VARIED_WORK = 130, 40, 60_000


class Proposals:
    def __init__(self, problem: VisibleProblem, prober: SteadyProber) -> None:
        self._prober = prober
        self.given = [x.input for x in problem.open_cases if len(x.input) <= SMALL_BYTES]
        self.examples = [x.input for x in problem.open_cases]
        self._scales = self._choose_scales()
        self.explorer = small_explorer(prober, self.examples, "probes")
        self.complexity = cache(self.explorer.variations.complexity)

    def _choose_scales(self) -> list[float]:
        """One for each input of a round: fewer of long ones, and none once none is small."""
        scales: list[float] = []
        for scale in _SCALES:
            requests = [(f"trial/{scale}/{number}", scale) for number in range(_TRIAL_INPUTS)]
            made = self._prober.rules.generate(requests)
            if not made or (scales and min(map(len, made)) > 2 * SMALL_BYTES):
                break
            self.examples.append(min(made, key=len) if len(made[0]) > SMALL_BYTES else made[0])
            scales += [scale] * min(_INPUTS_A_SCALE, _BYTES_A_SCALE // max(map(len, made)) + 1)
        return scales

    def new(self, parents: Sequence[bytes], budget: Budget) -> list[Probe]:
        """Some of the generator's, and some changes to the parents; the simplest first."""
        inputs = self.explorer.generate_at(self._scales)
        for _ in range(1 if self._scales else _CALLS_WITH_NO_GENERATOR):
            inputs += self.explorer.change(parents, _CHANGES_A_ROUND)
        inputs = [each for each in dict.fromkeys(inputs) if each not in self._prober.known]
        # So that every kind has its share, if the reference is too costly for them all.
        self.explorer.rng.shuffle(inputs)
        return self.in_order(self._prober.probe(inputs, budget.part(_WORK_A_ROUND)))

    def tiny(self, budget: Budget) -> None:
        """Adds to the simplest inputs known, by changing them."""
        for _ in range(_TINY_ROUNDS):
            simplest = [each.data.input for each in self.simplest_known()]
            if not simplest:
                return
            size = self.complexity(simplest[len(simplest) // 2])[0]
            changed = self.explorer.change(simplest[: len(simplest) // 2 + 1], _TINY_CHANGES)
            small = [each for each in changed if self.complexity(each)[0] <= size]
            self._prober.probe(small, budget.part(_WORK_A_ROUND // 4))

    def simplest_known(self) -> list[Probe]:
        known = filter(None, self._prober.known.values())
        shortest = nsmallest(2 * _SIMPLEST, known, key=lambda each: len(each.data.input))
        return self.in_order(shortest)[:_SIMPLEST]

    def in_order(self, probes: Sequence[Probe]) -> list[Probe]:
        return sorted(probes, key=lambda each: self.complexity(each.data.input))


def small_explorer(
    prober: SteadyProber, examples: Sequence[bytes], purpose: str, most_bytes: int = SMALL_BYTES
) -> Explorer:
    """Its seeds are its own, so the generator gives it none of the hidden generated cases."""
    variations = variations_of(prober, examples, prober.reference.source)
    return Explorer(prober, variations, Random(f"diagnosis/{purpose}"), most_bytes)


def is_followed_by_hand(probe: Probe, style: Style) -> bool:
    case_input = probe.data.input
    return len(case_input) <= FOLLOWED_BYTES and style.measure(case_input).size <= _FOLLOWED_SIZE


def simpler_than(
    probe: Probe, in_order: Sequence[Probe], complexity: Callable[[bytes], Complexity]
) -> Sequence[Probe]:
    bound = complexity(probe.data.input)
    return in_order[: bisect_left(in_order, bound, key=lambda each: complexity(each.data.input))]


def varied(probes: Sequence[Probe]) -> list[Probe]:
    """Takes from each size and answer in turn, as most inputs of a size share a dull answer."""
    groups: defaultdict[tuple[int, bytes], list[Probe]] = defaultdict(list)
    for probe in probes:
        groups[len(probe.data.input).bit_length(), probe.data.answer].append(probe)
    spread = [group[:: max(1, len(group) // 12)] for group in groups.values()]
    in_turn = [probe for turn in zip_longest(*spread) for probe in turn if probe]
    # Every diagnosis runs them all, so the costliest are left out.
    cheapest = sorted(in_turn[:_VARIED_PROBES], key=work_of)
    affordable = sum(work <= _VARIED_WORK for work in accumulate(map(work_of, cheapest)))
    return cheapest[: max(affordable, _FEWEST_VARIED_PROBES)]
