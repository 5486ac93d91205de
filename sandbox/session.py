"""Runs one program on input after input, each from fresh state, in one sandbox where it can."""

import signal
from types import TracebackType
from typing import Self

from sandbox import pool
from sandbox.advice import explain_compile_error, explain_crash
from sandbox.box import Sandbox
from sandbox.errors import CompileError
from sandbox.exchange import Breach, Reply, exchange, wall_seconds
from sandbox.frames import Frame, Kind
from sandbox.languages.compiling import COMPILE_LIMITS, failure_of
from sandbox.limits import MEBIBYTE, Limits
from sandbox.outcome import Ending, Outcome
from sandbox.program import Program
from sandbox.text import printable

_ERROR_CHARACTERS = 8000
# A forking driver, the last case, this one and the next.
_EXPECTED_PROCESSES = 4

_BREACHES = {
    Breach.CPU_TIME: Ending.OUT_OF_TIME,
    Breach.WALL_CLOCK: Ending.OUT_OF_TIME,
    Breach.MEMORY: Ending.OUT_OF_MEMORY,
    Breach.OUTPUT: Ending.TOO_MUCH_OUTPUT,
    Breach.PROTOCOL: Ending.CRASHED,
}
_COMPLAINTS = {
    Kind.BAD_VALUE: Ending.BAD_VALUE,
    Kind.ERROR: Ending.CRASHED,
    Kind.OUT_OF_MEMORY: Ending.OUT_OF_MEMORY,
}
_SPOILED_CHANNEL = "The program wrote to a file descriptor that belongs to the judge."


class Session:
    """A context manager. Entering it raises CompileError if the driver refuses the program."""

    def __init__(self, program: Program, limits: Limits) -> None:
        self.program = program
        self.limits = program.language.with_allowances(limits)
        self._blueprint = program.language.runner(self.limits.memory_mb)
        self._reads_stdin = program.signature is None
        self._sandbox: Sandbox | None = None
        self._is_used = False
        self._memory_when_fresh = 0

    def __enter__(self) -> Self:
        self._open()
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._close()

    def run(self, case_input: bytes) -> Outcome:
        was_shared = self._sandbox is not None and self._is_used
        outcome = self._run_once(case_input)
        # Earlier cases leave garbage, which takes memory and, in the same process, time.
        is_doubtful = outcome.ending is Ending.OUT_OF_MEMORY or (
            outcome.ending is Ending.OUT_OF_TIME and not self._blueprint.may_fork
        )
        return self._run_once(case_input) if was_shared and is_doubtful else outcome

    def _open(self) -> Sandbox:
        sandbox = self._sandbox = pool.take(self._blueprint)
        try:
            limits = Limits(COMPILE_LIMITS.time_seconds, self.limits.memory_mb)
            reply = exchange(sandbox, Frame(Kind.LOAD, self.program.image), limits)
            if reply.frame is None or reply.frame.kind is not Kind.READY:
                language, source = self.program.language, self.program.source
                raise CompileError(explain_compile_error(failure_of(reply), language, source))
            sandbox.note_scratch()
        except BaseException:
            self._close()
            raise
        self._is_used = False
        self._memory_when_fresh = reply.memory_bytes
        return sandbox

    def _close(self) -> None:
        if self._sandbox:
            pool.discard(self._sandbox)
            self._sandbox = None

    def _run_once(self, case_input: bytes) -> Outcome:
        sandbox = self._sandbox or self._open()
        self._is_used = True
        if self._reads_stdin:
            sandbox.set_stdin(case_input)
            if not self._blueprint.may_fork:
                pool.prepare(self._blueprint)  # This process serves one case.
        request = Frame(Kind.INPUT, b"" if self._reads_stdin else case_input)
        reply = exchange(sandbox, request, self.limits, keep_all_stdout=self._reads_stdin)
        ending, answer, error = self._interpret(reply)
        if ending is Ending.CRASHED:
            error = explain_crash(error, self.program.language, self.program.source)
        if ending is not Ending.ANSWERED or not self._is_fresh(sandbox, reply):
            self._close()
        # A runtime's dying words about its heap are no prints of the program's.
        stderr = b"" if self.program.language.died_of_memory(reply.stderr) else reply.stderr
        return Outcome(
            ending, reply.cpu_seconds, reply.memory_bytes, answer, error, reply.stdout, stderr
        )

    def _is_fresh(self, sandbox: Sandbox, reply: Reply) -> bool:
        """Whether the case has left nothing that the next one could meet or be charged for."""
        serves_again = (
            Kind.EXITED if self._reads_stdin and self._blueprint.may_fork else Kind.ANSWER
        )
        grown = reply.memory_bytes - self._memory_when_fresh
        return (
            reply.frame is not None
            and reply.frame.kind is serves_again
            and len(sandbox.usage.processes) <= _EXPECTED_PROCESSES
            and grown < self.limits.memory_mb * MEBIBYTE / 4
            and sandbox.is_scratch_untouched()
        )

    def _interpret(self, reply: Reply) -> tuple[Ending, bytes, str]:
        if reply.breach is Breach.WALL_CLOCK:
            waited = f"The program was still waiting after {wall_seconds(self.limits):g} s."
            return Ending.OUT_OF_TIME, b"", f"{waited} It may be asleep, or blocked."
        if reply.frame is None:
            breach = reply.breach or Breach.PROTOCOL
            return _BREACHES[breach], b"", _SPOILED_CHANNEL if breach is Breach.PROTOCOL else ""
        kind, payload = reply.frame.kind, reply.frame.payload
        if kind in (Kind.ANSWER, Kind.LAST_ANSWER) and not self._reads_stdin:
            return Ending.ANSWERED, payload, ""
        if kind in _COMPLAINTS:
            return _COMPLAINTS[kind], b"", printable(payload, _ERROR_CHARACTERS)
        if kind is not Kind.EXITED or not (len(payload) <= 3 and payload.isdigit()):
            return Ending.CRASHED, b"", _SPOILED_CHANNEL
        status = int(payload)
        if self._reads_stdin and status == 0:
            return Ending.ANSWERED, reply.stdout, ""
        if self.program.language.died_of_memory(reply.stderr):
            return Ending.OUT_OF_MEMORY, b"", ""
        return Ending.CRASHED, b"", self._describe_exit(status)

    def _describe_exit(self, status: int) -> str:
        if 128 < status < 128 + signal.SIGRTMIN - 2:
            return f"The program was ended by a signal: {signal.strsignal(status - 128)}."
        before = "" if self._reads_stdin else " before it returned an answer"
        return f"The program exited with status {status}{before}."
