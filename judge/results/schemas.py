"""The JSON of submissions, runs and their results."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from problems.grading.results import CaseDetail, CaseResult, Verdict
from sandbox.execution.tracing.trace import Trace
from submissions.intake.submitting import check_input_count
from submissions.models import Status


class Waiting(BaseModel):
    wait: float = Field(
        0, ge=0, allow_inf_nan=False, description="Seconds to wait for it to finish."
    )


class SubmissionWaiting(Waiting):
    until: Literal["verdict", "diagnosis"] = Field("verdict", description="What to wait for.")


class NewSubmission(BaseModel):
    problem: str
    language: str
    source: str


class NewRun(NewSubmission):
    inputs: list[str | list[Any] | dict[str, Any]] | None = Field(
        None, description="Each is text as typed, or the arguments. Default: the samples."
    )
    trace: bool = Field(False, description="Also record the steps that the solution takes.")

    @field_validator("inputs", mode="before")
    @classmethod
    def _count_first(cls, inputs: object) -> object:
        if isinstance(inputs, list):
            check_input_count(inputs)
        return inputs


class Receipt(BaseModel):
    id: int
    status: Status


class Summary(Receipt):
    problem: str
    language: str
    created_at: datetime
    verdict: Verdict | None = Field(description="Null until finished, or if an input is refused.")
    passed: int = Field(description="Until it is finished: the cases done so far.")
    total: int
    time_ms: int
    memory_kb: int
    message: str


class SubmissionPage(BaseModel):
    items: list[Summary]
    count: int


class Diagnosis(BaseModel):
    status: Literal["pending", "finished"]
    trap: str | None = Field(description="The known mistake that the solution's answers match.")
    explanation: str = Field(description="The author's words for that mistake.")
    input: list[Any] | None = Field(
        description="The smallest failing input: its arguments, or its text alone."
    )
    expected: Any
    actual: Any = Field(description="Null where the solution gave no answer.")
    verdict: Verdict | None = Field(description="The solution's verdict on that input.")
    stdout: str
    stderr: str
    error: str


class Rejudged(BaseModel):
    before: Verdict
    reason: str
    changed_at: datetime


class Result(Summary):
    hint: str
    cases: list[CaseResult]
    details: list[CaseDetail]
    diagnosis: Diagnosis | None = Field(None, description="Null where none applies.")
    rejudged: Rejudged | None = Field(None, description="Null unless that changed the verdict.")


@dataclass(frozen=True)
class TracedDetail(Trace, CaseDetail):
    """The fields of a trace are there only if one was asked for."""


class RunResult(Result):
    details: list[TracedDetail]  # type: ignore[assignment]


class Traces(BaseModel):
    status: Literal["pending", "finished"]
    details: list[Trace] = Field(
        description="One for each input. Empty if nothing could run: the run's `message` says why."
    )


# Traces are large, and were checked before they were stored. So they are sent as plain data.
class StoredRunResult(Result):
    details: list[Any]


class StoredTraces(Traces):
    details: list[Any]
