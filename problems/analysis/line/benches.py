"""Two ways to run variants of a solution: metered and many at once, or one by one as submissions.

What either says is a lead, not a verdict.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import ExitStack

from problems.analysis.line.effort import Effort
from problems.analysis.line.metering import Meterer
from problems.definition.task import Task
from sandbox.errors import CompileError
from sandbox.execution.outcome import Ending
from sandbox.execution.program import compile_program
from sandbox.execution.session import Session
from sandbox.execution.variants import Job, Run, VariantSession
from sandbox.languages import Language
from sandbox.languages.metering import Metering

_COST_OF_A_SANDBOX, _COST_OF_AN_EXCHANGE, _COST_OF_A_CASE = 100_000, 6000, 2000
_COST_A_BYTE = 0.1
_LEAST_PATIENCE_SECONDS = 0.15


class Bench(ExitStack, ABC):
    """A context manager. It charges all that it does to `effort`."""

    # In microseconds.
    cost_a_tick: float

    def __init__(self, task: Task, language: Language, effort: Effort) -> None:
        super().__init__()
        self.task, self.language, self.effort = task, language, effort

    @abstractmethod
    def compile(self, sources: Sequence[str]) -> list[bytes]:
        """An image for each source. It is empty where that is known not to compile."""

    def compile_marked(self, source: str) -> tuple[bytes, list[range]]:
        """An image whose runs have marks if they can, and the characters that each mark is for."""
        return self.compile([source])[0], []

    def run(self, jobs: Sequence[Job], most_bytes: int) -> list[list[Run]]:
        """The runs of each job, or of the first ones if the effort is spent."""
        done: list[list[Run]] = []
        self.effort.work += _COST_OF_AN_EXCHANGE * bool(jobs)
        while len(done) < len(jobs) and not self.effort.is_spent:
            # How many come at once depends on the clock, so they are counted one by one.
            for runs in self._run_some(jobs[len(done) :], most_bytes):
                self.effort.work += self._cost(jobs[len(done)], runs)
                done.append(runs)
                if self.effort.is_worked_out:
                    break
        return done

    @abstractmethod
    def _run_some(self, jobs: Sequence[Job], most_bytes: int) -> list[list[Run]]: ...

    @abstractmethod
    def _cost(self, job: Job, runs: Sequence[Run]) -> float: ...


class MeteredBench(Bench):
    def __init__(self, task: Task, language: Language, effort: Effort, metering: Metering) -> None:
        super().__init__(task, language, effort)
        self._metering, self._meterer = metering, Meterer(metering)
        self._session = self.enter_context(VariantSession(language, task.limits))
        self._last_image = b""
        self.cost_a_tick = metering.cost_a_tick

    def compile(self, sources: Sequence[str]) -> list[bytes]:
        return self._compile([self._meterer.metered(each) for each in sources])

    def compile_marked(self, source: str) -> tuple[bytes, list[range]]:
        marked, statements = self._meterer.marked(source)
        return self._compile([marked])[0], statements

    def _compile(self, texts: Sequence[str]) -> list[bytes]:
        self.effort.work += self._metering.cost_to_compile * sum(map(len, texts)) / 1000
        signature = self.task.signature and self.language.syntax.escaped(self.task.signature)
        parsed = [each for each in texts if each]
        images = iter(self.language.compile_variants(parsed, signature) if parsed else ())
        return [next(images) if each else b"" for each in texts]

    def _run_some(self, jobs: Sequence[Job], most_bytes: int) -> list[list[Run]]:
        return self._session.run(jobs, most_bytes)

    def _cost(self, job: Job, runs: Sequence[Run]) -> float:
        is_new, self._last_image = job.image != self._last_image, job.image
        return is_new * self._metering.cost_to_load * len(job.image) / 1000 + sum(
            self._metering.cost_a_run
            + self.cost_a_tick * run.ticks
            + _COST_A_BYTE * len(given.text)
            + _COST_OF_A_SANDBOX * run.ended_sandbox
            for given, run in zip(job.inputs, runs, strict=False)
        )


class SessionBench(Bench):
    """For any language and any program, at a hundredth of the speed. Fuel stands for CPU time."""

    cost_a_tick = 1.0

    def __init__(self, task: Task, language: Language, effort: Effort) -> None:
        super().__init__(task, language, effort)
        self._open = self.enter_context(ExitStack())
        self._last: tuple[bytes, Session | None] = b"", None

    def compile(self, sources: Sequence[str]) -> list[bytes]:
        """Each is compiled as it is run, when the effort can end between two of them."""
        return [each.encode() for each in sources]

    def _run_some(self, jobs: Sequence[Job], most_bytes: int) -> list[list[Run]]:
        if (session := self._session_for(jobs[0].image)) is None:
            return [[Run(Ending.CRASHED)]]
        runs = []
        for given in jobs[0].inputs:
            outcome = session.run(given.text, _LEAST_PATIENCE_SECONDS + given.fuel / 1e6)
            runs.append(Run(outcome.ending, outcome.answer))
            if outcome.ending is not Ending.ANSWERED or self.effort.is_spent:
                break
        return [runs]

    def _cost(self, job: Job, runs: Sequence[Run]) -> float:
        return _COST_OF_A_SANDBOX * (
            runs[-1].ending is not Ending.ANSWERED
        ) + _COST_OF_A_CASE * len(runs)

    def _session_for(self, image: bytes) -> Session | None:
        if image != self._last[0]:
            self._open.close()
            self.effort.work += _COST_OF_A_SANDBOX
            try:
                program = compile_program(self.language, image.decode(), self.task.signature)
                self._last = image, self._open.enter_context(Session(program, self.task.limits))
            except CompileError:
                self._last = image, None
        return self._last[1]


def quickest_bench(task: Task, language: Language, effort: Effort) -> Bench:
    if language.metering:
        return MeteredBench(task, language, effort, language.metering)
    return SessionBench(task, language, effort)
