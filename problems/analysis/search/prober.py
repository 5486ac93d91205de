"""Turns inputs into valid, answered probes, and tries solutions on them."""

from collections.abc import Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from problems.analysis.search.budget import Meter
from problems.analysis.search.runners import BatchRunner, Runner, SessionRunner
from problems.analysis.slicing import Deadline
from problems.definition.case import CaseData
from problems.definition.solution import Solution
from problems.definition.task import Task
from problems.errors import InvalidInputError
from problems.grading.answers import FAILED_ENDINGS, find_faults
from problems.grading.results import Verdict
from problems.grading.rules import Rules
from problems.grading.trial import compile_solution
from sandbox.execution.batches import BatchSession
from sandbox.execution.outcome import Ending, Outcome
from sandbox.execution.session import Session

# A solution counts as hanging once it has taken this long, and this many times the reference.
_LEAST_PATIENCE_SECONDS = 0.05
_PATIENCE_FACTOR = 200
# A case that is meant to be too slow for a solution must be so by this margin.
TOO_SLOW_FACTOR = 1.5
_BATCH_SECONDS = 0.5
ANY_FAILURE = frozenset(Verdict) - {Verdict.ACCEPTED}


@dataclass(frozen=True)
class Probe:
    """A valid input with the reference's answer, and what that took the reference."""

    data: CaseData
    seconds: float = 0.0
    hits: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Failure:
    probe: Probe
    verdict: Verdict


class Prober(ExitStack):
    """A context manager, for one thread at a time. Broken rules raise ProblemError."""

    def __init__(self, task: Task, reference: Solution) -> None:
        super().__init__()
        self.task = task
        self.reference = reference
        self.rules = self.enter_context(Rules(task))
        self.meter = Meter()
        # Valid inputs to which the reference gave no answer, each with its error.
        self.unanswered: dict[bytes, str] = {}
        # Hashes of the answers found right, since most mutants give the same on most probes.
        self._right: set[int] = set()
        self._batches = self.enter_context(BatchSession(task.limits))

    @property
    def has_new_inputs(self) -> bool:
        """Whether anything can vouch for an input that is not a case."""
        return self.rules.has_validator or self.rules.has("generate")

    def start_trusted(self, solution: Solution) -> Runner:
        """For a solution of the problem's author: in Python, it shares the reference's sandbox."""
        if solution.language == "python":
            return BatchRunner(self._batches, compile_solution(self.task, solution))
        return self.enter_context(self.start(solution))

    @contextmanager
    def start(self, solution: Solution) -> Iterator[Runner]:
        """For anybody's solution, in a sandbox of its own. May raise CompileError."""
        program = compile_solution(self.task, solution)
        if solution.language == "python":
            with BatchSession(self.task.limits) as batches:
                yield BatchRunner(batches, program)
        else:
            with Session(program, self.task.limits) as session:
                yield SessionRunner(session)

    def probe(self, inputs: Sequence[bytes], deadline: Deadline) -> list[Probe]:
        """Those of the inputs that are valid, as far as there is time to answer them."""
        waiting = self._pass_validators(self.rules.keep_valid(inputs), deadline)
        self.meter.count(inputs)
        probes = []
        while waiting:
            outcomes = self.ask_reference(waiting, deadline.seconds_left)
            for case_input, outcome in zip(waiting, outcomes, strict=False):
                try:
                    data = CaseData(case_input, self.answer_of(case_input, outcome))
                    probes.append(Probe(data, outcome.cpu_seconds, outcome.block_hits))
                except InvalidInputError as error:
                    self.unanswered[case_input] = str(error)
            waiting = waiting[len(outcomes) :] if deadline.seconds_left else []
        return probes

    def ask_reference(self, inputs: Sequence[bytes], seconds: float) -> list[Outcome]:
        patience = [TOO_SLOW_FACTOR * self.task.limits.time_seconds] * len(inputs)
        return self._reference_runner.run(inputs, patience, min(seconds, _BATCH_SECONDS))

    def judge(
        self, runner: Runner, probes: Sequence[Probe], seconds: float, is_patient: bool = False
    ) -> list[Verdict]:
        """Verdicts on the first probes: at least one, and more for as long as `seconds` last."""
        inputs = [probe.data.input for probe in probes]
        most = TOO_SLOW_FACTOR * self.task.limits.time_seconds
        patience = [
            most
            if is_patient
            else min(most, _LEAST_PATIENCE_SECONDS + _PATIENCE_FACTOR * p.seconds)
            for p in probes
        ]
        outcomes = runner.run(inputs, patience, min(seconds, _BATCH_SECONDS))
        return self.compare([probe.data for probe in probes], outcomes)

    def first_failure(
        self, runner: Runner, probes: Sequence[Probe], deadline: Deadline, is_patient: bool = False
    ) -> Failure | None:
        """The first, in the order given, that is found before the deadline."""
        while probes:
            verdicts = self.judge(runner, probes, deadline.seconds_left, is_patient)
            for probe, verdict in zip(probes, verdicts, strict=False):
                self.meter.count([probe.data.input])
                if verdict is not Verdict.ACCEPTED:
                    return Failure(probe, verdict)
            probes = probes[len(verdicts) :] if deadline.seconds_left else []
        return None

    def first_of(
        self,
        wanted: Container[Verdict],
        runner: Runner,
        probes: Sequence[Probe],
        deadline: Deadline,
        is_patient: bool = False,
    ) -> Failure | None:
        """As `first_failure`, but it goes on past those that fail in another way."""
        while failure := self.first_failure(runner, probes, deadline, is_patient):
            if failure.verdict in wanted:
                return failure
            probes = [] if deadline.has_passed else probes[probes.index(failure.probe) + 1 :]
        return None

    def compare(self, cases: Sequence[CaseData], outcomes: Sequence[Outcome]) -> list[Verdict]:
        verdicts = [FAILED_ENDINGS.get(outcome.ending, Verdict.ACCEPTED) for outcome in outcomes]
        new = {}
        for index, (data, outcome) in enumerate(zip(cases, outcomes, strict=False)):
            result = data, outcome.answer
            if outcome.ending is Ending.ANSWERED and hash(result) not in self._right:
                new[index] = result
        for index, fault in zip(new, find_faults(self.rules, list(new.values())), strict=True):
            if fault is None:
                self._right.add(hash(new[index]))
            else:
                verdicts[index] = Verdict.WRONG_ANSWER
        return verdicts

    def _pass_validators(self, inputs: list[bytes], deadline: Deadline) -> list[bytes]:
        """Those in input_validators/ cost a process an input, so the deadline cuts them short."""
        if not self.task.input_validators:
            return inputs
        valid = []
        for case_input in inputs:
            if self.rules.validators.validate(case_input) is None:
                valid.append(case_input)
            if not deadline.seconds_left:
                break
        return valid

    @cached_property
    def _reference_runner(self) -> Runner:
        return self.start_trusted(self.reference)

    def answer_of(self, case_input: bytes, outcome: Outcome) -> bytes:
        if outcome.ending is not Ending.ANSWERED:
            raise InvalidInputError(outcome.error or FAILED_ENDINGS[outcome.ending].label)
        return self.task.style.read_result(case_input, outcome.answer)
