"""A prober whose results, and whose count of work, do not depend on how busy the machine is."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from problems.analysis.search.prober import TOO_SLOW_FACTOR, Failure, Probe, Prober
from problems.analysis.search.runners import Runner
from problems.analysis.search.steps import SECONDS_A_STEP, StepRunner, with_block_counts
from problems.analysis.slicing import Deadline
from problems.definition.case import CaseData
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.grading.results import Verdict
from sandbox.execution.outcome import Ending, Outcome

_SECONDS_A_BYTE = 1e-7
# Patience is the first figure plus the second times the reference's reckoned time.
_FIRST_LOOK, _SECOND_LOOK = (0.001, 10), (0.08, 50)
_BATCH_SECONDS = 0.5
_FIRST_CHUNK, _CHUNK_WORK = 8, 100_000
_WORK_A_SECOND = 1_000_000
_WORK_A_CHUNK = 6000
# Far less than its process costs, or a problem that has one would get no search at all.
_WORK_A_VALIDATOR = 3000


@dataclass(frozen=True)
class Sighting:
    probe: Probe
    verdict: Verdict
    outcome: Outcome


class SteadyProber(Prober):
    """Its probes' `seconds` are reckoned from the reference's steps, and not measured."""

    def __init__(self, task: Task, reference: Solution) -> None:
        super().__init__(task, reference)
        # None stands for an input that is invalid, or has no answer.
        self.known: dict[bytes, Probe | None] = {}
        self._most_work_an_input = 0

    def remember(self, probes: Iterable[Probe]) -> None:
        self.known.update({probe.data.input: probe for probe in probes})

    def start_counted(self, solution: Solution) -> Runner:
        """As `start_trusted`, but a solution in Python hangs by its steps, not by its time."""
        if solution.language == "python":
            with suppress(SyntaxError, ValueError, RecursionError):
                return StepRunner(solution, self.start_trusted)
        return self.start_trusted(solution)

    def probe(self, inputs: Sequence[bytes], deadline: Deadline) -> list[Probe]:
        waiting = [each for each in dict.fromkeys(inputs) if each not in self.known]
        while waiting and not deadline.has_passed:
            count = self._inputs_in_a_chunk(len(waiting))
            self._answer(waiting[:count], deadline)
            del waiting[:count]
        return [probe for each in inputs if (probe := self.known.get(each))]

    def _inputs_in_a_chunk(self, waiting: int) -> int:
        """Work is counted between chunks, so none may be much."""
        if self.task.input_validators:
            return _FIRST_CHUNK
        if self._most_work_an_input:
            return max(_FIRST_CHUNK, _CHUNK_WORK // self._most_work_an_input)
        return waiting if self.known else _FIRST_CHUNK

    def _answer(self, inputs: list[bytes], deadline: Deadline) -> None:
        probes = [replace(each, seconds=_reckon(each)) for each in super().probe(inputs, deadline)]
        self.known.update(dict.fromkeys(inputs))
        self.remember(probes)
        work = sum(map(work_of, probes))
        self._most_work_an_input = work // len(inputs) + 1
        validators = len(inputs) * len(self.task.input_validators)
        self.meter.work += work + _WORK_A_CHUNK + _WORK_A_VALIDATOR * validators

    def glance(
        self, runner: Runner, probes: Sequence[Probe], deadline: Deadline
    ) -> Iterator[Sighting]:
        """In order, as they are asked for. It is impatient: a timeout needs `look_again`."""
        least, factor = _FIRST_LOOK
        done, count = 0, runner.first_batch
        while done < len(probes) and deadline.seconds_left:
            batch = probes[done : done + count]
            for sighting in self._run(runner, batch, [least + factor * x.seconds for x in batch]):
                done += 1
                self._count(runner, sighting)
                yield sighting
            count = min(2 * count, runner.largest_batch)

    def look_again(self, runner: Runner, probe: Probe, is_patient: bool = False) -> Sighting:
        """Alone, and for so long that neither load nor a cold start can pass for a hang."""
        least, factor = _SECOND_LOOK
        most = TOO_SLOW_FACTOR * self.task.limits.time_seconds
        patience = min(most, max(least, 1.5 * runner.least_patience) + factor * probe.seconds)
        (sighting,) = self._run(runner, [probe], [most if is_patient else patience])
        if sighting.outcome.ending is Ending.OUT_OF_TIME:
            self.meter.work += int(patience * _WORK_A_SECOND) + runner.work_to_recover
        return sighting

    def first_failure(
        self, runner: Runner, probes: Sequence[Probe], deadline: Deadline, is_patient: bool = False
    ) -> Failure | None:
        for sighting in self.glance(runner, probes, deadline):
            verdict = sighting.verdict
            if sighting.outcome.ending is Ending.OUT_OF_TIME:
                verdict = self.look_again(runner, sighting.probe, is_patient).verdict
            if verdict is not Verdict.ACCEPTED:
                return Failure(sighting.probe, verdict)
            if deadline.has_passed:
                break
        return None

    def compare(self, cases: Sequence[CaseData], outcomes: Sequence[Outcome]) -> list[Verdict]:
        """The reference's own answer needs no checker."""
        verdicts = [Verdict.ACCEPTED] * len(outcomes)
        other = [
            index
            for index, each in enumerate(outcomes)
            if each.ending is not Ending.ANSWERED
            or cases[index].answer not in (each.answer, each.answer + b"\n")
        ]
        found = super().compare([cases[i] for i in other], [outcomes[i] for i in other])
        for index, verdict in zip(other, found, strict=True):
            verdicts[index] = verdict
        return verdicts

    def _run(
        self, runner: Runner, probes: Sequence[Probe], patience: Sequence[float]
    ) -> Iterator[Sighting]:
        cases = [probe.data for probe in probes]
        outcomes = runner.run([data.input for data in cases], patience, _BATCH_SECONDS)
        return map(Sighting, probes, self.compare(cases, outcomes), outcomes)

    def _count(self, runner: Runner, sighting: Sighting) -> None:
        """Whether a first look timed out is chance, so that costs nothing."""
        self.meter.count([sighting.probe.data.input], runner.work_an_input)
        self.meter.work += work_of(sighting.probe)
        if sighting.outcome.answer not in (b"", sighting.probe.data.answer):
            self.meter.work += _WORK_A_VALIDATOR * len(self.task.output_validators)
        if sighting.outcome.ending not in (Ending.ANSWERED, Ending.OUT_OF_TIME):
            self.meter.work += runner.work_to_recover

    @cached_property
    def _reference_runner(self) -> Runner:
        reference = self.reference
        if reference.language == "python":
            with suppress(SyntaxError, ValueError, RecursionError):
                reference = replace(reference, source=with_block_counts(reference.source))
        return self.start_trusted(reference)


def work_of(probe: Probe) -> int:
    return int(probe.seconds * _WORK_A_SECOND)


def _reckon(probe: Probe) -> float:
    steps = sum(probe.hits.values())
    return round(SECONDS_A_STEP * steps + _SECONDS_A_BYTE * len(probe.data.input), 7)
