"""Runs a solution on many inputs, as quickly as its language allows.

What a runner says is a lead, not a verdict: confirm it through the grader before reporting it.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from problems.analysis.slicing import Deadline
from sandbox.execution.batches import BatchSession
from sandbox.execution.outcome import Ending, Outcome
from sandbox.execution.program import Program
from sandbox.execution.session import Session


class Runner(ABC):
    program: Program
    # An ordinary session of the program, if the runner has one open.
    session: Session | None = None
    least_patience = 0.0
    # How many inputs it is worth running before they are known to be needed.
    first_batch, largest_batch = 64, 256
    # The counted work of an exchange for each input, and of a new sandbox after each crash.
    work_an_input = work_to_recover = 0

    @abstractmethod
    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Outcome]:
        """Outcomes of the first inputs: at least one, and more for as long as `seconds` last.

        Each input is cut off after its `patience`, in CPU seconds.
        """


class SessionRunner(Runner):
    """One exchange for each input, for any language."""

    session: Session
    # A runtime's first call loads classes and compiles code. Its time factor comes on top.
    least_patience = 0.15
    first_batch, largest_batch = 2, 16
    work_an_input, work_to_recover = 1000, 60_000

    def __init__(self, session: Session) -> None:
        self.session, self.program = session, session.program

    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Outcome]:
        deadline, outcomes = Deadline(seconds), []
        for case_input, allowed in zip(inputs, patience, strict=True):
            outcomes.append(self.session.run(case_input, max(allowed, self.least_patience)))
            # After a failure the next input would need a new sandbox, which may not be worth it.
            if outcomes[-1].ending is not Ending.ANSWERED or deadline.has_passed:
                break
        return outcomes


class BatchRunner(Runner):
    """One exchange for all the inputs, for Python. Any number of runners can share a session."""

    def __init__(self, batches: BatchSession, program: Program) -> None:
        self._batches, self.program = batches, program

    def run(
        self, inputs: Sequence[bytes], patience: Sequence[float], seconds: float
    ) -> list[Outcome]:
        return self._batches.run(self.program, inputs, patience, seconds)
