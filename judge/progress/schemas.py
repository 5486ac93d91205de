"""The JSON of the routes for a learner's progress."""

from datetime import date, datetime

from pydantic import BaseModel, ConfigDict, Field

from submissions import models
from submissions.progress.comparison import TimeComparison
from submissions.progress.mistakes import Mistake
from submissions.progress.totals import Totals


class Overview(BaseModel):
    solved: list[str]
    attempted: list[str] = Field(description="Tried, and not yet solved.")


class MarkChanges(BaseModel):
    model_config = ConfigDict(extra="forbid")

    marked_solved: bool | None = None
    bookmarked: bool | None = None
    wants_reviews: bool | None = None


class Standing(BaseModel):
    attempts: int
    solved_at: datetime | None = Field(description="When the first accepted submission was made.")
    attempts_to_solve: int | None = Field(description="The accepted one included.")
    hints_to_solve: int | None
    marked_solved: bool
    bookmarked: bool
    wants_reviews: bool
    review_due_at: datetime | None
    review_started_at: datetime | None

    @classmethod
    def of(cls, progress: models.Progress) -> "Standing":
        return cls(
            attempts=progress.attempts,
            solved_at=progress.solved_at,
            attempts_to_solve=progress.attempts_to_solve if progress.solved_at else None,
            hints_to_solve=progress.hints_to_solve if progress.solved_at else None,
            marked_solved=progress.marked_solved_at is not None,
            bookmarked=progress.is_bookmarked,
            wants_reviews=progress.wants_reviews,
            review_due_at=progress.review_due_at,
            review_started_at=progress.review_started_at,
        )


class NoteText(BaseModel):
    text: str
    version: int = Field(description="When saving: the version that was edited, or 0.")


class NoteEdit(NoteText):
    base: str | None = Field(None, description="That version's text, so that deletions hold too.")


class QueuedReview(BaseModel):
    problem: str
    due_on: date
    due: bool
    under_way: bool


class ReviewPage(BaseModel):
    items: list[QueuedReview]
    count: int


class Dashboard(BaseModel):
    time_zone: str
    totals: Totals
    solved_by_hand: list[str] = Field(description="Solved with no accepted submission.")
    bookmarked: list[str]
    days: dict[str, int] = Field(description="Submissions by date, for the past year.")
    current_streak: int
    longest_streak: int
    mistakes: list[Mistake]


class Comparison(BaseModel):
    others: TimeComparison | None = Field(description="Null unless accepted, with enough others.")
