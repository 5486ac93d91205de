"""Runs a solution on many inputs, as quickly as its language allows.

What a runner says is a lead, not a verdict: confirm it through the grader before reporting it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from problems.analysis.search.batches import BatchError, BatchHost
from problems.analysis.slicing import Deadline
from problems.definition.task import Task
from problems.grading.results import Verdict
from sandbox.execution.outcome import Ending
from sandbox.execution.session import Session
from sandbox.languages.signature import as_keys
from sandbox.text import printable

# For the requests and replies of a batch, beside what the solution itself may use.
_BATCH_MEMORY_MB = 128
_FAILURES = {"cut off": Verdict.TIME_LIMIT_EXCEEDED, "crashed": Verdict.RUNTIME_ERROR}


@dataclass(frozen=True)
class Attempt:
    """`text` is the answer as JSON, or else the error. `hits` is for a source that counts them."""

    failure: Verdict | None
    text: bytes
    seconds: float = 0.0
    hits: dict[str, int] = field(default_factory=dict)


class Runner(ABC):
    @abstractmethod
    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Attempt]:
        """Attempts at the first inputs: at least one, and more for as long as `seconds` last.

        A runner that can do so cuts each off after its `patience`, in CPU seconds.
        """


class SessionRunner(Runner):
    """One exchange for each input, under the task's own limits."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Attempt]:
        deadline, attempts = Deadline(seconds), []
        for case_input in inputs:
            outcome = self._session.run(case_input)
            if outcome.ending is Ending.ANSWERED:
                attempts.append(Attempt(None, outcome.answer, outcome.cpu_seconds))
            else:
                failure = _FAILURES[
                    "cut off" if outcome.ending is Ending.OUT_OF_TIME else "crashed"
                ]
                attempts.append(Attempt(failure, outcome.error.encode(), outcome.cpu_seconds))
            # After a failure the next input would need a new sandbox, which may not be worth it.
            if attempts[-1].failure or deadline.has_passed:
                break
        return attempts


def open_batch_host(task: Task) -> BatchHost:
    limits = task.limits
    return BatchHost(2 * limits.time_seconds + 2, limits.memory_mb + 2 * _BATCH_MEMORY_MB)


class BatchRunner(Runner):
    """One exchange for all the inputs, for Python. Any number of runners can share a host."""

    def __init__(self, host: BatchHost, task: Task, source: str) -> None:
        assert task.signature
        self._host = host
        self._request = {
            "source": source.removeprefix("\N{BYTE ORDER MARK}"),
            "signature": as_keys(task.signature),
            "memory_mb": task.limits.memory_mb + _BATCH_MEMORY_MB,
        }

    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Attempt]:
        texts = [each.decode() for each in inputs]
        try:
            replies = self._host.call(
                "run", inputs=texts, patience=patience, seconds=seconds, **self._request
            )
            return _read_attempts(replies, len(inputs))
        except BatchError as error:
            if len(inputs) == 1:
                failure = _FAILURES["cut off" if str(error) == "out of time" else "crashed"]
                return [Attempt(failure, str(error).encode())]
        return self._run_singly(inputs, patience, Deadline(seconds))

    def _run_singly(
        self, inputs: Sequence[bytes], patience: Sequence[float], deadline: Deadline
    ) -> list[Attempt]:
        """Finds the input on which the process died, and took the batch with it."""
        attempts: list[Attempt] = []
        for case_input, allowed in zip(inputs, patience, strict=True):
            attempts += self.run([case_input], [allowed], 0)
            if attempts[-1].failure or deadline.has_passed:
                break
        return attempts


def _read_attempts(
    replies: list[tuple[str, str, float, dict[str, int]]], most: int
) -> list[Attempt]:
    """The solution shares a process with the host, so it may have written any of this."""
    try:
        attempts = [
            Attempt(_FAILURES.get(ending), printable(text).encode(), float(seconds), dict(hits))
            for ending, text, seconds, hits in replies
        ]
    except (TypeError, ValueError, AttributeError, OverflowError):
        attempts = []
    if not 1 <= len(attempts) <= most:
        raise BatchError("its reply cannot be read")
    return attempts
