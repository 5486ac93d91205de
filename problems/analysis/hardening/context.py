"""What one slice of hardening works with: a bench for each worker, and the package."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cached_property
from queue import SimpleQueue
from random import Random
from typing import TypeVar

from problems.analysis.hardening.counting import with_block_counts
from problems.analysis.hardening.report import HardeningError
from problems.analysis.hardening.state import MutantTarget, Suspect
from problems.analysis.search.bench import Bench, Probe
from problems.analysis.search.explorer import Explorer, study_problem
from problems.analysis.search.runners import Runner
from problems.definition.package import Package
from problems.definition.task import Case, Solution, Task
from problems.grading.grader import grade
from problems.grading.results import Verdict

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def reference_source(package: Package) -> str:
    if reason := package.task.style.why_not_varied:
        raise HardeningError(f"Only a function-style problem can be hardened: {reason}.")
    if package.reference is None or package.reference.language != "python":
        raise HardeningError("Hardening needs a Python reference: add an accepted Python solution.")
    source = package.reference.source.removeprefix("\N{BYTE ORDER MARK}")
    return source.replace("\r\n", "\n").replace("\r", "\n")


def confirm(
    task: Task, solution: Solution, probes: Sequence[Probe]
) -> tuple[Probe, Verdict] | None:
    """The first of these that the ordinary grader rejects the solution on."""
    result = grade(task, [Case("", probe.load) for probe in probes], solution)
    if result.verdict in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
        return None
    return probes[len(result.cases) - 1], result.verdict


class Workshop(ExitStack):
    def __init__(self, package: Package, workers: int, rng: Random) -> None:
        super().__init__()
        self.package, self.workers, self.rng = package, workers, rng
        self.source = reference_source(package)
        counting = Solution("python", with_block_counts(self.source))
        self.benches = [self.enter_context(Bench(package.task, counting)) for _ in range(workers)]
        self.style = package.task.style
        self._threads = self.enter_context(ThreadPoolExecutor(workers))

    @cached_property
    def known_inputs(self) -> set[bytes]:
        return {case.data.input for case in self.package.cases}

    @cached_property
    def _idle(self) -> SimpleQueue[Explorer]:
        inputs = [case.data.input for case in self.package.cases]
        variations = study_problem(self.benches[0], inputs, self.source)
        idle: SimpleQueue[Explorer] = SimpleQueue()
        for bench in self.benches:
            idle.put(Explorer(bench, variations, Random(self.rng.random())))
        return idle

    def map(
        self, work: Callable[[Explorer, _Item], _Result], items: Iterable[_Item]
    ) -> list[_Result]:
        """Works on several items at once, each with an explorer and a bench to itself."""
        idle = self._idle

        def run(item: _Item) -> _Result:
            explorer = idle.get()
            try:
                return work(explorer, item)
            finally:
                idle.put(explorer)

        return list(self._threads.map(run, items))

    def solution_of(self, target: MutantTarget | Suspect) -> Solution:
        if isinstance(target, Suspect):
            return target.solution
        return Solution("python", target.mutant.apply(self.source))

    def runner_of(self, target: MutantTarget, bench: Bench) -> Runner:
        return bench.start_authors(self.solution_of(target))
