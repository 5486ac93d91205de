"""What grading reports. All text in it may be shown to the learner and stored in any database."""

from dataclasses import dataclass
from enum import StrEnum

from problems.styles.style import CallTable


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    TIME_LIMIT_EXCEEDED = "time_limit_exceeded"
    MEMORY_LIMIT_EXCEEDED = "memory_limit_exceeded"
    OUTPUT_LIMIT_EXCEEDED = "output_limit_exceeded"
    RUNTIME_ERROR = "runtime_error"
    COMPILE_ERROR = "compile_error"
    JUDGE_ERROR = "judge_error"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


@dataclass(frozen=True)
class CaseResult:
    verdict: Verdict
    time_ms: int
    memory_kb: int


@dataclass(frozen=True)
class CaseDetail:
    """A case that the learner may see, as display text; long values are cut short.

    `number` counts from 1. `actual` is None where the program gave no answer. `error` is a stack
    trace, or the reason why the answer was refused. `call_table` is for a class, and is made of
    the whole case, so it has the wrong call even where `input` is cut before that.
    """

    number: int
    verdict: Verdict
    input: str
    expected: str
    actual: str | None
    stdout: str = ""
    stderr: str = ""
    error: str = ""
    call_table: CallTable | None = None


@dataclass(frozen=True)
class Grade:
    """`cases` holds those that ran, in order. `hint` is the author's, for the failed case.

    `details` holds every case of a run; of a submission, only a failed case that may be seen.
    """

    verdict: Verdict
    total: int
    message: str
    cases: tuple[CaseResult, ...] = ()
    details: tuple[CaseDetail, ...] = ()
    hint: str = ""

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.ACCEPTED for case in self.cases)

    @property
    def time_ms(self) -> int:
        return max((case.time_ms for case in self.cases), default=0)

    @property
    def memory_kb(self) -> int:
        return max((case.memory_kb for case in self.cases), default=0)
