"""Runs Python solutions on many inputs in one exchange, as a small call costs far less than that.

Inputs share a process, and the driver times them itself. So what a batch says is a lead for a
search, and never a verdict.
"""

import json
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from sandbox.execution.driver import REPORTED_FAILURES
from sandbox.execution.outcome import Ending, Outcome, describe_too_large
from sandbox.execution.program import Program
from sandbox.execution.session import Session
from sandbox.isolation.limits import MEBIBYTE, Limits
from sandbox.languages.signature import FunctionSignature
from sandbox.text import printable

# Loaded in place of a program, it has the driver take the program with each batch.
_NO_PROGRAM = b"null"
# For a batch's request and reply, beside what the solution itself may use.
_SPARE_MEMORY_MB = 128
_REPLY_MB = 64
_REQUEST_BYTES = MEBIBYTE
_FAILURES = {kind.value.decode(): ending for kind, ending in REPORTED_FAILURES.items()}
_FAILURES |= {"cut off": Ending.OUT_OF_TIME, "too much output": Ending.TOO_MUCH_OUTPUT}
# A batch is sent and answered as a call is, whatever its program reads.
_CALL = FunctionSignature("batch", (), "string")
# In a batch, standard input and output are files in the sandbox's small scratch folder.
_STDIN_BYTES, _STDOUT_MB = 4 * MEBIBYTE, 8
# This names the sandbox's own streams, and not those files.
_DEVICE = "/dev/"


def first_batch(items: Sequence[bytes]) -> Sequence[bytes]:
    """As many as go into one exchange, and at least one."""
    total = 0
    for count, item in enumerate(items):
        total += len(item)
        if count and total > _REQUEST_BYTES:
            return items[:count]
    return items


class BatchSession(ExitStack):
    """A context manager. One sandbox, started when first needed, serves any number of programs."""

    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self._limits = limits
        self._session: Session | None = None
        # An ordinary session of the last program that had an input unfit for a batch.
        self._alone: Session | None = None
        self._for_alone = self.enter_context(ExitStack())

    def run(
        self, program: Program, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Outcome]:
        """Outcomes of the first inputs: at least one, and more for as long as `seconds` last.

        Each input is cut off after its `patience`, in CPU seconds.
        """
        inputs = first_batch(inputs)
        patience = patience[: len(inputs)]
        if program.signature is None and (
            len(inputs[0]) > _STDIN_BYTES or _DEVICE in program.source
        ):
            return [self._run_alone(program, inputs[0], patience[0])]
        request = {
            "inputs": [each.decode(errors="surrogateescape") for each in inputs],
            "patience": patience,
            "seconds": seconds,
            "memory_mb": self._limits.memory_mb + _SPARE_MEMORY_MB,
            "most_bytes": self._limits.output_mb * MEBIBYTE,
        }
        batch = b"[%s,%s]" % (program.image, json.dumps(request).encode())
        whole = self._started(program).run(batch)
        if whole.ending is Ending.ANSWERED:
            if 1 <= len(outcomes := self._read(whole.answer)) <= len(inputs):
                may_fit = self._limits.output_mb > _STDOUT_MB
                return [
                    self._run_alone(program, case_input, allowed)
                    if may_fit and outcome.ending is Ending.TOO_MUCH_OUTPUT
                    else outcome
                    for outcome, case_input, allowed in zip(
                        outcomes, inputs, patience, strict=False
                    )
                ]
            whole = Outcome(Ending.CRASHED, 0, 0, error="its reply cannot be read")
        if len(inputs) == 1:
            return [whole]
        # One input ended the process and took the others with it, so each is run alone.
        outcomes, end = [], time.monotonic() + seconds
        for case_input, allowed in zip(inputs, patience, strict=True):
            outcomes += self.run(program, [case_input], [allowed], 0)
            if outcomes[-1].ending is not Ending.ANSWERED or time.monotonic() > end:
                break
        return outcomes

    def _run_alone(self, program: Program, case_input: bytes, allowed: float) -> Outcome:
        if self._alone is None or self._alone.program is not program:
            self._for_alone.close()
            self._alone = self._for_alone.enter_context(Session(program, self._limits))
        return self._alone.run(case_input, allowed)

    def _started(self, program: Program) -> Session:
        if self._session is None:
            seconds, memory_mb = self._limits.time_seconds, self._limits.memory_mb
            limits = Limits(2 * seconds + 2, memory_mb + 2 * _SPARE_MEMORY_MB, _REPLY_MB)
            empty = replace(program, source="", signature=_CALL, image=_NO_PROGRAM)
            self._session = self.enter_context(Session(empty, limits))
        return self._session

    def _read(self, reply: bytes) -> list[Outcome]:
        """The solution shares a process with the driver, so it may have written any of this."""
        try:
            return [self._outcome(*each) for each in json.loads(reply)]
        except (TypeError, ValueError, AttributeError, OverflowError, RecursionError):
            return []

    def _outcome(self, kind: str, text: str, seconds: float, hits: dict[str, int]) -> Outcome:
        ending, output_mb = _FAILURES.get(kind), self._limits.output_mb
        if ending is None and len(text) > output_mb * MEBIBYTE:
            ending, text = Ending.TOO_LARGE, ""
        if ending:
            more = describe_too_large(output_mb) if ending is Ending.TOO_LARGE else ""
            error = printable(text) + more
            return Outcome(ending, float(seconds), 0, error=error, block_hits=dict(hits))
        return Outcome(
            Ending.ANSWERED,
            float(seconds),
            0,
            text.encode(errors="surrogateescape"),
            block_hits=dict(hits),
        )
