"""Turns inputs into valid, answered probes, and tries solutions on them."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from problems.analysis.search.rulebook import Rulebook
from problems.analysis.search.runners import BatchRunner, Runner, SessionRunner
from problems.analysis.slicing import Deadline
from problems.definition.task import CaseData, Solution, Task
from problems.errors import InvalidInputError
from problems.grading.answers import FAILED_ENDINGS
from problems.grading.results import Verdict
from problems.grading.validators import Validators
from sandbox.execution.batches import BatchSession
from sandbox.execution.outcome import Ending, Outcome
from sandbox.execution.program import Program, compile_program
from sandbox.execution.session import Session
from sandbox.languages import LANGUAGES

# A solution counts as hanging once it has taken this long, and this many times the reference.
_LEAST_PATIENCE_SECONDS = 0.05
_PATIENCE_FACTOR = 200
# A case that is meant to be too slow for a solution must be so by this margin.
TOO_SLOW_FACTOR = 1.5
_BATCH_SECONDS = 0.5
_BATCH_BYTES = 1 << 20


@dataclass(frozen=True)
class Probe:
    """A valid input with the reference's answer, and what that took the reference."""

    data: CaseData
    seconds: float = 0.0
    hits: dict[str, int] = field(default_factory=dict)

    def load(self) -> CaseData:
        return self.data


@dataclass(frozen=True)
class Failure:
    probe: Probe
    verdict: Verdict


class Bench(ExitStack):
    """A context manager, for one thread at a time. Broken rules raise ProblemError."""

    def __init__(self, task: Task, reference: Solution) -> None:
        super().__init__()
        self.task = task
        self.reference = reference
        self.rules = self.enter_context(Rulebook(task))
        self._validators = Validators(task, self)
        # Valid inputs to which the reference gave no answer, each with its error.
        self.unanswered: dict[bytes, str] = {}
        self._batches = self.enter_context(BatchSession(task.limits))

    @property
    def has_validator(self) -> bool:
        return self.rules.has("validate") or bool(self.task.input_validators)

    @property
    def has_new_inputs(self) -> bool:
        """Whether anything can vouch for an input that is not a case."""
        return self.has_validator or self.rules.has("generate")

    def start_authors(self, solution: Solution) -> Runner:
        """For a solution of the problem's author: in Python, it shares the reference's sandbox."""
        if solution.language == "python":
            return BatchRunner(self._batches, self._compile(solution))
        return self.enter_context(self.start(solution))

    @contextmanager
    def start(self, solution: Solution) -> Iterator[Runner]:
        """For anybody's solution, in a sandbox of its own. May raise CompileError."""
        program = self._compile(solution)
        if solution.language == "python":
            with BatchSession(self.task.limits) as batches:
                yield BatchRunner(batches, program)
        else:
            with Session(program, self.task.limits) as session:
                yield SessionRunner(session)

    def _compile(self, solution: Solution) -> Program:
        return compile_program(LANGUAGES[solution.language], solution.source, self.task.signature)

    def probe(self, inputs: Sequence[bytes], deadline: Deadline) -> list[Probe]:
        """Those of the inputs that are valid, as far as there is time to answer them."""
        waiting = self._pass_validators(self.rules.keep_valid(inputs), deadline)
        probes = []
        while waiting:
            outcomes = self.ask_reference(waiting, deadline.seconds_left)
            for case_input, outcome in zip(waiting, outcomes, strict=False):
                try:
                    data = CaseData(case_input, self.answer_of(case_input, outcome))
                    probes.append(Probe(data, outcome.cpu_seconds, outcome.block_hits))
                except InvalidInputError as error:
                    self.unanswered[case_input] = str(error)
            waiting = [] if deadline.has_passed else waiting[len(outcomes) :]
        return probes

    def ask_reference(self, inputs: Sequence[bytes], seconds: float) -> list[Outcome]:
        inputs = inputs[: _fitting(inputs)]
        patience = [TOO_SLOW_FACTOR * self.task.limits.time_seconds] * len(inputs)
        return self._reference_runner.run(inputs, patience, min(seconds, _BATCH_SECONDS))

    def judge(
        self, runner: Runner, probes: Sequence[Probe], seconds: float, is_patient: bool = False
    ) -> list[Verdict]:
        """Verdicts on the first probes: at least one, and more for as long as `seconds` last."""
        inputs = [probe.data.input for probe in probes]
        inputs = inputs[: _fitting(inputs)]
        most = TOO_SLOW_FACTOR * self.task.limits.time_seconds
        patience = [
            most
            if is_patient
            else min(most, _LEAST_PATIENCE_SECONDS + _PATIENCE_FACTOR * p.seconds)
            for p in probes[: len(inputs)]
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
                if verdict is not Verdict.ACCEPTED:
                    return Failure(probe, verdict)
            probes = [] if deadline.has_passed else probes[len(verdicts) :]
        return None

    def compare(self, cases: Sequence[CaseData], outcomes: Sequence[Outcome]) -> list[Verdict]:
        verdicts = [FAILED_ENDINGS.get(outcome.ending, Verdict.ACCEPTED) for outcome in outcomes]
        doubtful: dict[int, tuple[CaseData, bytes]] = {}
        for index, (data, outcome) in enumerate(zip(cases, outcomes, strict=False)):
            if outcome.ending is Ending.ANSWERED and outcome.answer != data.answer.rstrip():
                try:
                    doubtful[index] = data, self.answer_of(data.input, outcome)
                except InvalidInputError:
                    verdicts[index] = Verdict.WRONG_ANSWER
        if self.rules.has("check"):
            are_right = self.rules.check(list(doubtful.values()))
        else:
            are_right = [
                self.task.style.find_difference(
                    data.input, data.answer, value, self.task.comparison, ()
                )
                is None
                for data, value in doubtful.values()
            ]
        for index, is_right in zip(doubtful, are_right, strict=True):
            verdicts[index] = Verdict.ACCEPTED if is_right else Verdict.WRONG_ANSWER
        return verdicts

    def _pass_validators(self, inputs: list[bytes], deadline: Deadline) -> list[bytes]:
        """Those in input_validators/ cost a process an input, so the deadline cuts them short."""
        if not self.task.input_validators:
            return inputs
        valid = []
        for case_input in inputs:
            if self._validators.validate(case_input) is None:
                valid.append(case_input)
            if deadline.has_passed:
                break
        return valid

    @cached_property
    def _reference_runner(self) -> Runner:
        return self.start_authors(self.reference)

    def answer_of(self, case_input: bytes, outcome: Outcome) -> bytes:
        if outcome.ending is not Ending.ANSWERED:
            raise InvalidInputError(outcome.error or FAILED_ENDINGS[outcome.ending].label)
        return self.task.style.read_result(case_input, outcome.answer)


def _fitting(inputs: Sequence[bytes]) -> int:
    """How many go into one exchange."""
    total = 0
    for count, case_input in enumerate(inputs):
        total += len(case_input)
        if count and total > _BATCH_BYTES:
            return count
    return len(inputs)
