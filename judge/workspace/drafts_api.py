"""Routes for the caller's drafts and their earlier versions."""

from datetime import datetime

from ninja import Query, Router, Schema
from pydantic import BaseModel, Field

from judge.api.authentication import Caller
from judge.api.lookups import user_and_problem
from judge.api.schemas import with_errors
from submissions.drafts.versions import current_drafts, save_draft, versions_of
from submissions.progress.records import progress_of

_NAME = r"^[A-Za-z0-9._-]*$"

router = Router()


class DraftPlace(BaseModel):
    review: str = Field("", max_length=32, pattern=_NAME, description="Names a review.")


class NewDraft(DraftPlace):
    text: str | None = Field(description="Null stands for the starter code.")
    key: str | None = Field(
        None, max_length=64, pattern=_NAME, description="Saves with one key are one version."
    )
    typed_at_ms: int | None = Field(
        None, ge=0, le=2**52, description="Unix time. The draft is the version typed last."
    )


class Draft(Schema):
    kind: str = Field(description="A language, or `inputs`.")
    text: str | None
    review: str
    typed_at_ms: int
    saved_at: datetime


class DraftList(Schema):
    items: list[Draft]


class SavedDraft(BaseModel):
    is_current: bool = Field(description="False if another was typed later, or its review is over.")


def drafts_of(user_id: int, problem_id: int, review: str) -> DraftList:
    return DraftList.model_validate({"items": current_drafts(user_id, problem_id, review)})


@router.get("/me/drafts/{slug}", response=with_errors(DraftList))
def list_drafts(request: Caller, slug: str, place: Query[DraftPlace]) -> DraftList:
    return drafts_of(*user_and_problem(request, slug), place.review)


@router.get("/me/drafts/{slug}/{kind}", response=with_errors(DraftList))
def list_versions(request: Caller, slug: str, kind: str) -> DraftList:
    versions = versions_of(*user_and_problem(request, slug), kind)
    return DraftList.model_validate({"items": list(versions)})


@router.put("/me/drafts/{slug}/{kind}", response=with_errors(SavedDraft))
def put_draft(request: Caller, slug: str, kind: str, body: NewDraft) -> SavedDraft:
    ids = user_and_problem(request, slug)
    save_draft(*ids, kind, **body.model_dump())
    if body.review and body.review != progress_of(*ids).review_name:
        return SavedDraft(is_current=False)
    texts = versions_of(*ids, kind).filter(review=body.review).values_list("text", flat=True)
    return SavedDraft(is_current=texts.first() == body.text)
