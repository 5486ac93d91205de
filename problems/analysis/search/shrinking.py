"""Makes an input on which a solution fails as small and plain as it can be, and still valid."""

from collections.abc import Iterable, Iterator

from problems.analysis.search.explorer import Explorer
from problems.analysis.search.prober import Failure
from problems.analysis.search.runners import Runner
from problems.analysis.slicing import Deadline
from problems.styles.varying.variations import Complexity

_BATCH_INPUTS = 120
_BATCH_BYTES = 60_000
_FRESH_SECONDS = 0.03
_FRUITLESS_ROUNDS = 4


def shrink(explorer: Explorer, runner: Runner, failure: Failure, deadline: Deadline) -> Failure:
    """The simplest failure found by the deadline. It may fail in another way than the first."""
    return _Shrinking(explorer, runner, failure, deadline).run()


class _Shrinking:
    def __init__(
        self, explorer: Explorer, runner: Runner, failure: Failure, deadline: Deadline
    ) -> None:
        self._explorer, self._prober, self._runner = explorer, explorer.prober, runner
        self._best, self._deadline = failure, deadline
        self._complexity = explorer.variations.complexity
        self._tried: set[int] = set()
        self._scale = 0.5
        self._near_misses: list[bytes] = []

    def run(self) -> Failure:
        """Simplifying gets stuck where parts depend on each other, so new inputs are tried too."""
        fruitless = 0
        while fruitless < _FRUITLESS_ROUNDS and not self._deadline.has_passed:
            before = self._best
            self._try(self._fresh())
            while self._try(self._explorer.simpler(self._best.probe.data.input)):
                pass
            fruitless = fruitless + 1 if self._best is before else 0
        return self._best

    def _fresh(self) -> Iterator[bytes]:
        current = self._best.probe.data.input
        size = self._complexity(current)[0]
        while self._scale > 1e-6 and not self._deadline.has_passed:
            made = self._explorer.generate(self._scale, _BATCH_INPUTS, _FRESH_SECONDS / 3)
            smaller = [each for each in made if self._complexity(each)[0] < size]
            yield from smaller
            if 4 * len(smaller) >= len(made):
                break
            self._scale /= 2 if smaller else 4
        parents = [current, *self._near_misses]
        yield from self._explorer.change(parents, 2 * _BATCH_INPUTS, _FRESH_SECONDS)

    def _try(self, candidates: Iterable[bytes]) -> bool:
        """Whether one of them is a simpler failure. Stops at the first batch that holds one."""
        size = self._complexity(self._best.probe.data.input)[0]
        for batch in self._batches(candidates):
            probes = self._prober.probe(sorted(batch, key=batch.__getitem__), self._deadline)
            if failure := self._prober.first_failure(self._runner, probes, self._deadline):
                self._best, self._near_misses = failure, []
                return True
            smaller = [probe.data.input for probe in probes if batch[probe.data.input][0] < size]
            self._near_misses = (self._near_misses + smaller)[-_BATCH_INPUTS:]
        return False

    def _batches(self, candidates: Iterable[bytes]) -> Iterator[dict[bytes, Complexity]]:
        bound = self._complexity(self._best.probe.data.input)
        batch, total = {}, 0
        for candidate in candidates:
            if self._deadline.has_passed:
                return
            if hash(candidate) not in self._tried and (rank := self._complexity(candidate)) < bound:
                self._tried.add(hash(candidate))
                batch[candidate] = rank
                total += len(candidate)
            if len(batch) >= _BATCH_INPUTS or total >= _BATCH_BYTES:
                yield batch
                batch, total = {}, 0
        if batch:
            yield batch
