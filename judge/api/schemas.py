"""The JSON that the API takes and gives."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, Field, field_validator

from problems.grading.results import CaseDetail, CaseResult, Verdict
from problems.store.samples import Sample
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import Signature
from submissions.intake.submitting import check_input_count
from submissions.models import Status

LARGEST_PAGE = 1000
REPEAT_HEADER = "Idempotent-Replayed"


class Error(BaseModel):
    detail: str


def with_errors(schema: type[BaseModel], status: int = 200) -> dict[object, type[BaseModel]]:
    return {status: schema, frozenset({400, 401, 403, 404, 413, 429, 503}): Error}


class Paging(BaseModel):
    limit: int = Field(100, ge=1, description=f"Past {LARGEST_PAGE}, it gives {LARGEST_PAGE}.")
    offset: int = Field(0, ge=0, le=2**31)

    @property
    def window(self) -> slice:
        return slice(self.offset, self.offset + min(self.limit, LARGEST_PAGE))


class Waiting(BaseModel):
    wait: float = Field(
        0, ge=0, allow_inf_nan=False, description="Seconds to wait for it to finish."
    )


class SubmissionWaiting(Waiting):
    until: Literal["verdict", "diagnosis"] = Field("verdict", description="What to wait for.")


class ProblemSummary(BaseModel):
    slug: str
    title: str
    difficulty: str
    topics: list[str]
    solved: bool
    attempted: bool


class ProblemPage(BaseModel):
    items: list[ProblemSummary]
    count: int


class ProblemDetail(ProblemSummary):
    statement: str = Field(description="Markdown.")
    signature: Signature | None = Field(description="Null where it reads stdin.")
    samples: list[Sample]
    limits: Limits
    starter_code: dict[str, str] = Field(description="By language; only those that are on.")


class LanguageState(BaseModel):
    name: str
    title: str
    available: bool
    version: str
    reason: str = Field(description="Why it is switched off.")
    libraries: list[str]


class LanguageList(BaseModel):
    items: list[LanguageState]


class NewSubmission(BaseModel):
    problem: str
    language: str
    source: str


class NewRun(NewSubmission):
    inputs: list[str | list[Any] | dict[str, Any]] | None = Field(
        None, description="Each is text as typed, or the arguments. Default: the samples."
    )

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
    input: list[Any] | None = Field(description="The arguments of the smallest failing input.")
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
