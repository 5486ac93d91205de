"""Makes an input on which a solution fails as small and plain as it can be, and still valid."""

from collections.abc import Container, Iterable, Iterator
from itertools import islice

from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import ANY_FAILURE, Failure
from problems.analysis.search.runners import Runner
from problems.analysis.slicing import Deadline
from problems.grading.results import Verdict
from problems.styles.varying.variations import Complexity

_BATCH_INPUTS = 120
# An input validator costs a process for each.
_VALIDATED_INPUTS = 8
_BATCH_BYTES = 20_000
_FRUITLESS_ROUNDS = 4


def shrink(
    explorer: Explorer,
    runner: Runner,
    failure: Failure,
    deadline: Deadline,
    wanted: Container[Verdict] = ANY_FAILURE,
    rounds: int = _FRUITLESS_ROUNDS,
) -> Failure:
    """The simplest failure found by the deadline.

    Simplifying gets stuck where parts depend on each other. So new inputs are tried too, until so
    many `rounds` of them in a row have been of no use.
    """
    return _Shrinking(explorer, runner, failure, deadline, wanted).run(rounds)


class _Shrinking:
    def __init__(
        self,
        explorer: Explorer,
        runner: Runner,
        failure: Failure,
        deadline: Deadline,
        wanted: Container[Verdict],
    ) -> None:
        self._explorer, self._prober, self._runner = explorer, explorer.prober, runner
        self._best, self._deadline, self._wanted = failure, deadline, wanted
        self._complexity = explorer.variations.complexity
        self._tried: set[int] = set()
        self._scale = 0.5
        self._near_misses: list[bytes] = []

    def run(self, rounds: int) -> Failure:
        if not rounds:
            self._simplify()
        fruitless = 0
        while fruitless < rounds and not self._deadline.has_passed:
            before = self._best
            self._try(self._fresh())
            self._simplify()
            fruitless = fruitless + 1 if self._best is before else 0
        return self._best

    def _simplify(self) -> None:
        """After a success it goes on from the same place, since bolder forms have just failed."""
        start = 0
        while not self._deadline.has_passed:
            forms = self._explorer.simpler(self._best.probe.data.input)
            skipped = self._try(islice(forms, start, None))
            if skipped is None and not start:
                break
            start = 0 if skipped is None else start + skipped

    def _fresh(self) -> Iterator[bytes]:
        current = self._best.probe.data.input
        size = self._complexity(current)[0]
        while self._scale > 1e-6 and not self._deadline.has_passed:
            made = self._explorer.generate(self._scale, _BATCH_INPUTS)
            smaller = [each for each in made if self._complexity(each)[0] < size]
            yield from smaller
            if 4 * len(smaller) >= len(made):
                break
            self._scale /= 2 if smaller else 4
        parents = [current, *self._near_misses]
        yield from self._explorer.change(parents, 2 * _BATCH_INPUTS)

    def _try(self, candidates: Iterable[bytes]) -> int | None:
        """Stops at the first batch with a simpler failure, and says how many came before it."""
        prober, deadline = self._prober, self._deadline
        size = self._complexity(self._best.probe.data.input)[0]
        for skipped, batch in self._batches(candidates):
            probes = prober.probe(sorted(batch, key=batch.__getitem__), deadline)
            if failure := prober.first_of(self._wanted, self._runner, probes, deadline):
                self._best, self._near_misses = failure, []
                return skipped
            smaller = [probe.data.input for probe in probes if batch[probe.data.input][0] < size]
            self._near_misses = (self._near_misses + smaller)[-_BATCH_INPUTS:]
        return None

    def _batches(
        self, candidates: Iterable[bytes]
    ) -> Iterator[tuple[int, dict[bytes, Complexity]]]:
        """Each with the place of its first candidate."""
        bound = self._complexity(self._best.probe.data.input)
        most = _VALIDATED_INPUTS if self._prober.task.input_validators else _BATCH_INPUTS
        start, batch, total = 0, {}, 0
        for place, candidate in enumerate(candidates, 1):
            if self._deadline.has_passed:
                return
            self._prober.meter.count([candidate])
            if hash(candidate) not in self._tried and (rank := self._complexity(candidate)) < bound:
                self._tried.add(hash(candidate))
                batch[candidate] = rank
                total += len(candidate)
            if len(batch) >= most or total >= _BATCH_BYTES:
                yield start, batch
                start, batch, total = place, {}, 0
        if batch:
            yield start, batch
