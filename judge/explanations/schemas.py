"""The JSON of a submission's line and growth."""

from typing import Literal, Self

from pydantic import BaseModel, Field

from problems.analysis.growth.findings import Point
from submissions.models import Explanation, GrowthMeasurement, LineSearch

JUDGE_FAILED = "The judge failed on this. It does not count against you, and you may ask again."


class Awaited(BaseModel):
    status: Literal["pending", "finished"]


class Change(BaseModel):
    description: str
    first_line: int
    before: str = Field(description="The lines that change, from `first_line` on.")
    after: str


class Line(Awaited):
    line: int | None = Field(description="Where one small change makes the solution pass.")
    change: Change | None
    reason: str = Field(description="Why `line` is null, once it is finished.")

    @classmethod
    def of(cls, search: LineSearch) -> Self:
        mend, reason = search.findings.mend, ""
        if search.is_finished and not mend:
            reason = "No small change was found that makes it pass."
        return cls(
            status=_status(search),
            line=mend.line if mend else None,
            change=Change(**vars(mend)) if mend else None,
            reason=JUDGE_FAILED if search.is_abandoned else reason,
        )


class Growth(Awaited):
    slower: bool | None = Field(description="Whether its time grows faster than the best one's.")
    reason: str = Field(description="Why `slower` is null, once it is finished.")
    points: list[Point]
    size_meaning: str = Field(description="What a point's size counts.")
    rate: str | None = Field(description="Such as n², where the points support it.")
    best_rate: str | None
    best_language: str | None
    limit_size: int | None = Field(description="The size at which the time limit is passed.")
    is_limit_size_estimated: bool
    trap: str | None = Field(description="The known slow solution that it behaves like.")
    explanation: str

    @classmethod
    def of(cls, measurement: GrowthMeasurement) -> Self:
        found = vars(measurement.findings)
        names = ("rate", "best_rate", "best_language", "trap")
        fields = found | {name: found[name] or None for name in names}
        if measurement.is_abandoned:
            fields["reason"] = JUDGE_FAILED
        return cls(status=_status(measurement), **fields)


def _status(explanation: Explanation) -> Literal["pending", "finished"]:
    return "finished" if explanation.is_finished else "pending"
