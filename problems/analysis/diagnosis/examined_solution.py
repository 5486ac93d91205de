"""A solution under study: compiled once, tried quickly, and in the end graded as usual."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict, replace

from problems.analysis.diagnosis.findings import Counterexample
from problems.analysis.search.bench import Bench, Failure
from problems.analysis.search.runners import Attempt, Runner
from problems.analysis.slicing import Deadline
from problems.definition.task import Case, Solution
from problems.grading.results import Verdict
from problems.grading.rules import open_rules
from problems.grading.trial import try_case
from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.languages import LANGUAGES

# A runtime's first call loads classes and compiles code. The language's time factor comes on top.
_LEAST_PATIENCE_SECONDS = 0.15
_FAILURES = {
    Ending.ANSWERED: None,
    Ending.BAD_VALUE: Verdict.RUNTIME_ERROR,
    Ending.CRASHED: Verdict.RUNTIME_ERROR,
}


class Subject(ExitStack):
    """A context manager. Its sandboxes are new, and are given nothing but probes."""

    def __init__(self, bench: Bench, solution: Solution) -> None:
        super().__init__()
        self._task = bench.task
        language = LANGUAGES[solution.language]
        self._program = compile_program(language, solution.source, bench.task.signature)
        self._session: Session | None = None
        if solution.language == "python":
            self.runner = self.enter_context(bench.start(solution))
        else:
            self._session = self._start()
            self.runner = _ImpatientRunner(self._session)

    def confirm(self, failure: Failure) -> Counterexample | None:
        """What Run would show for this input, unless it passes under the problem's real limits."""
        # A used session would wait for a hang twice.
        is_hang = failure.verdict is Verdict.TIME_LIMIT_EXCEEDED
        session = self._session if self._session and not is_hang else self._start()
        data = failure.probe.data
        with open_rules(self._task) as rules:
            trial = try_case(self._task, rules, session, Case("counterexample", lambda: data))
        if trial.verdict is Verdict.ACCEPTED:
            return None
        shown = asdict(trial.detail(1)) | {"input": data.input.decode().removesuffix("\n")}
        del shown["number"]
        return Counterexample(**shown)

    def _start(self) -> Session:
        return self.enter_context(Session(self._program, self._task.limits))


class _ImpatientRunner(Runner):
    """Cuts a case off after its patience, and takes any limit that is passed for a hang."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Attempt]:
        deadline, attempts = Deadline(seconds), []
        for case_input, allowed in zip(inputs, patience, strict=True):
            attempts.append(self._attempt(case_input, max(allowed, _LEAST_PATIENCE_SECONDS)))
            # A failure ends the sandbox, and the caller may not want another.
            if attempts[-1].failure or deadline.has_passed:
                break
        return attempts

    def _attempt(self, case_input: bytes, seconds: float) -> Attempt:
        session, usual = self._session, self._session.limits
        seconds = min(usual.time_seconds, seconds * session.program.language.time_factor)
        session.limits = replace(usual, time_seconds=seconds)
        try:
            outcome = session.run(case_input)
        finally:
            session.limits = usual
        failure = _FAILURES.get(outcome.ending, Verdict.TIME_LIMIT_EXCEEDED)
        return Attempt(failure, outcome.answer, outcome.cpu_seconds)
