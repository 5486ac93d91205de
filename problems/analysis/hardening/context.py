"""What one slice of hardening works with: a prober for each worker, and the package."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from queue import SimpleQueue
from random import Random
from typing import TypeVar

from problems.analysis.hardening.needs import find_lack
from problems.analysis.hardening.report import HardeningError
from problems.analysis.hardening.state import MutantTarget, Suspect
from problems.analysis.search.explorer import Explorer, learn_variations
from problems.analysis.search.prober import Probe, Prober
from problems.analysis.search.runners import Runner
from problems.analysis.search.steps import with_block_counts
from problems.analysis.slicing import Deadline
from problems.definition.case import Case
from problems.definition.package import Package
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.grading.grader import grade
from problems.grading.results import Verdict

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def reference_source(package: Package) -> str:
    lack = find_lack(package.task, package.reference, bool(package.cases))
    if lack and lack.is_fatal:
        raise HardeningError(lack.message.replace("`", ""))
    assert package.reference
    source = package.reference.source.removeprefix("\N{BYTE ORDER MARK}")
    return source.replace("\r\n", "\n").replace("\r", "\n")


def confirm(
    task: Task, solution: Solution, probes: Sequence[Probe]
) -> tuple[Probe, Verdict] | None:
    """The first of these that the ordinary grader rejects the solution on."""
    result = grade(task, [Case("", probe.data) for probe in probes], solution)
    if result.verdict in (Verdict.ACCEPTED, Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
        return None
    return probes[len(result.cases) - 1], result.verdict


class _CaseExplorer(Explorer):
    """A crash can show on any input, but a case is there to have its answer checked."""

    def _fitting(self, inputs: Iterable[bytes | None]) -> Iterator[bytes]:
        for each in super()._fitting(inputs):
            if (part := self.prober.task.style.observed_part(each)) is not None:
                yield part if self.may_change else each


class Context(ExitStack):
    def __init__(self, package: Package, workers: int, rng: Random) -> None:
        super().__init__()
        package = replace(package, task=package.search_task)
        self.package, self.workers, self.rng = package, workers, rng
        self.source = reference_source(package)
        counting = Solution("python", with_block_counts(self.source))
        self.probers = [self.enter_context(Prober(package.task, counting)) for _ in range(workers)]
        self.style = package.task.style
        self._threads = self.enter_context(ThreadPoolExecutor(workers))

    @cached_property
    def known_inputs(self) -> set[bytes]:
        return {case.data.input for case in self.package.cases}

    @cached_property
    def _idle(self) -> SimpleQueue[Explorer]:
        inputs = [case.data.input for case in self.package.cases]
        variations = learn_variations(self.probers[0], inputs, self.source)
        idle: SimpleQueue[Explorer] = SimpleQueue()
        for prober in self.probers:
            idle.put(_CaseExplorer(prober, variations, Random(self.rng.random())))
        return idle

    def map(
        self, work: Callable[[Explorer, _Item], _Result], items: Iterable[_Item]
    ) -> list[_Result]:
        """Works on several items at once, each with an explorer and a prober to itself."""
        idle = self._idle

        def run(item: _Item) -> _Result:
            explorer = idle.get()
            try:
                return work(explorer, item)
            finally:
                idle.put(explorer)

        return list(self._threads.map(run, items))

    def map_until(
        self, deadline: Deadline, work: Callable[[Explorer, _Item], None], items: Sequence[_Item]
    ) -> None:
        """Past the deadline it starts only the first item, so that a step always gets further."""

        def run(explorer: Explorer, item: _Item) -> None:
            if item is items[0] or not deadline.has_passed:
                work(explorer, item)

        self.map(run, items)

    def solution_of(self, target: MutantTarget | Suspect) -> Solution:
        if isinstance(target, Suspect):
            return target.solution
        return Solution("python", target.mutant.apply(self.source))

    def runner_of(self, target: MutantTarget, prober: Prober) -> Runner:
        return prober.start_trusted(self.solution_of(target))
