"""The inputs that changes are tried on, and the marking of answers. None is of a hidden case."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from itertools import zip_longest
from random import Random
from typing import TypeVar

from problems.analysis.diagnosis.probe_set import ProbeSet
from problems.analysis.line.effort import Effort
from problems.analysis.search.budget import Budget
from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import Prober
from problems.analysis.visible_problem import SMALL_BYTES, VisibleProblem
from problems.definition.case import CaseData
from problems.grading.answers import find_faults
from problems.grading.rules import Rules
from problems.styles.varying.variations import Variations

_SIMPLEST_PROBES, _STRIDE = 24, 8
_GENERATIONS, _PARENTS = 5, 10
_NEAR_INPUTS, _FOR_SLOW_VALIDATORS = 60, 0.2
_FRESH_SCALES, _FRESH_INPUTS = (0.0003, 0.0003, 0.003, 0.03, 0.12), 4
_LARGER_SCALES, _LARGER_INPUTS, _LARGEST_BYTES = (0.003, 0.03, 0.1, 0.3, 1.0), 4, 128 * 1024
_ANSWERING_SECONDS = 1.5
_COST_OF_A_VALIDATOR, _COST_OF_A_COMPARISON = 6000, 50

_Item = TypeVar("_Item")


class Inputs(ExitStack):
    """A context manager. Broken rules raise ProblemError. `source` seeds the new inputs."""

    def __init__(self, problem: VisibleProblem, source: str, effort: Effort) -> None:
        super().__init__()
        self._problem, self._effort = problem, effort
        self._rng = Random(f"line/{source}")
        self._examples: Sequence[bytes] = ()
        self._is_right: dict[int, bool] = {}
        self._prober = problem.reference and self.enter_context(
            Prober(problem.task, problem.reference)
        )
        self._rules = (
            self._prober.rules if self._prober else self.enter_context(Rules(problem.task))
        )

    def known(
        self, failing: Sequence[bytes], probe_set_for: Callable[[VisibleProblem], ProbeSet]
    ) -> list[CaseData]:
        """The failing inputs, the open cases and the probes. Any first part of them is varied."""
        cases = sorted(self._problem.open_cases, key=lambda each: len(each.input))
        if not self._can_explore():
            return [*self._answered(failing), *cases]
        with self._effort.uncounted():
            probe_set = probe_set_for(self._problem)
        self._examples = probe_set.examples
        # They go from the simplest up, and those are the cheapest to fail on.
        probes = [each.data for each in probe_set.probes]
        simplest, others = probes[:_SIMPLEST_PROBES], probes[_SIMPLEST_PROBES:]
        spread = [each for start in range(_STRIDE) for each in others[start::_STRIDE]]
        return [*self._answered(failing), *_in_turn(cases, [*simplest, *spread])]

    def fresh(self, failing: Sequence[bytes]) -> list[CaseData]:
        """New ones from the generator, and near those that fail."""
        if not self._can_explore():
            return []
        explorer = self._explorer(max([SMALL_BYTES, *(2 * len(each) for each in failing)]))
        # An input validator takes a process for each input.
        share = _FOR_SLOW_VALIDATORS if self._problem.task.input_validators else 1
        made = explorer.generate_at(_FRESH_SCALES * round(share * _FRESH_INPUTS))
        near = round(share * _NEAR_INPUTS)
        found = self._answered(_in_turn(explorer.change(failing, near), made))
        # With no generator, only changes upon changes lead away from the open cases.
        for _ in range(0 if made else round(share * _GENERATIONS)):
            known = sorted({each.input for each in found}.union(failing), key=lambda x: (len(x), x))
            parents = known[-_PARENTS:] or self._small_examples
            found += self._answered(explorer.change(parents, near))
        return found

    def larger(self) -> Iterator[list[CaseData]]:
        """A few of each size in turn, for a fault that no small input shows."""
        for scale in _LARGER_SCALES if self._can_explore() else ():
            made = self._explorer(_LARGEST_BYTES).generate_at([scale] * _LARGER_INPUTS)
            if not made or self._effort.is_spent:
                return
            yield self._answered(made)

    def are_right(self, results: Sequence[tuple[CaseData, bytes]]) -> list[bool]:
        """Most variants give the same few answers, so each is marked once."""
        self._is_right.update((hash(x), True) for x in results if x[1] == x[0].answer)
        new = {hash(each): each for each in results if hash(each) not in self._is_right}
        faults = find_faults(self._rules, list(new.values()))
        self._is_right.update(zip(new, (each is None for each in faults), strict=True))
        is_slow = bool(self._problem.task.output_validators)
        self._effort.work += len(new) * (_COST_OF_A_VALIDATOR if is_slow else _COST_OF_A_COMPARISON)
        return [self._is_right[hash(each)] for each in results]

    def _can_explore(self) -> bool:
        if not self._prober:
            return False
        has_a_start = bool(self._problem.open_cases) or self._rules.has("generate")
        return has_a_start and self._prober.has_new_inputs

    def _explorer(self, most_bytes: int) -> Explorer:
        assert self._prober
        return Explorer(self._prober, self._variations, self._rng, most_bytes)

    @cached_property
    def _variations(self) -> Variations:
        """It is told of no limits, or some changes would spend seconds on growing up to them."""
        return self._problem.task.style.variations(self._small_examples, [])

    @property
    def _small_examples(self) -> list[bytes]:
        small = [each for each in self._examples if len(each) <= SMALL_BYTES]
        return small or sorted(self._examples, key=len)[:1]

    def _answered(self, inputs: Sequence[bytes]) -> list[CaseData]:
        if not (self._prober and inputs):
            return []
        budget = Budget(self._prober.meter, _ANSWERING_SECONDS)
        return [each.data for each in self._prober.probe(list(dict.fromkeys(inputs)), budget)]


def _in_turn(one: Sequence[_Item], other: Sequence[_Item]) -> list[_Item]:
    return [each for pair in zip_longest(one, other) for each in pair if each is not None]
