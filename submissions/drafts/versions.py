"""Saving and reading drafts. A save under a new key adds a version, and overwrites nothing."""

import time
from uuid import uuid4

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Length
from pydantic import BaseModel, Field, ValidationError

from sandbox.isolation.limits import MEBIBYTE
from sandbox.languages import LANGUAGES
from submissions.drafts.models import DraftVersion
from submissions.intake.refusals import RefusedError, TooLargeError
from submissions.intake.source import check_storable
from submissions.intake.submitting import MOST_INPUTS
from submissions.queue.demand import note_use
from submissions.user_lock import lock_user

INPUTS = "inputs"
LARGEST_DRAFT_BYTES = MEBIBYTE
MOST_VERSIONS = 20
_LONGEST_HISTORY = 3 * MEBIBYTE


class _OwnInputs(BaseModel):
    is_own: bool = Field(alias="isOwn")
    texts: list[str] = Field(min_length=1, max_length=MOST_INPUTS, fail_fast=True)
    left_out: list[int] = Field([], alias="leftOut", max_length=MOST_INPUTS, fail_fast=True)


def current_drafts(user_id: int, problem_id: int, review: str = "") -> list[DraftVersion]:
    """One of each kind, the newest first."""
    own = DraftVersion.objects.filter(user=user_id, problem=problem_id, review=review)
    return list(own.filter(id=Subquery(own.filter(kind=OuterRef("kind")).values("id")[:1])))


def versions_of(user_id: int, problem_id: int, kind: str) -> QuerySet[DraftVersion]:
    """The newest first, with those of reviews."""
    if kind != INPUTS and kind not in LANGUAGES:
        kinds = ", ".join([*LANGUAGES, INPUTS])
        raise RefusedError(f"There is no draft of {kind[:40]!r}; use {kinds}.")
    return DraftVersion.objects.filter(user=user_id, problem=problem_id, kind=kind)


def save_draft(
    user_id: int,
    problem_id: int,
    kind: str,
    text: str | None,
    *,
    review: str = "",
    key: str | None = None,
    typed_at_ms: int | None = None,
) -> None:
    """With no key it is a new version, and with no time the newest. Raises RefusedError."""
    versions = versions_of(user_id, problem_id, kind)
    if text is not None:
        _check(kind, text)
    with transaction.atomic():
        lock_user(user_id)
        if typed_at_ms is None:
            latest = versions.values_list("typed_at_ms", flat=True).first() or 0
            typed_at_ms = max(time.time_ns() // 1_000_000, latest + 1)
        if versions.filter(key=key, typed_at_ms__gt=typed_at_ms).exists():
            return
        saved, is_new = versions.update_or_create(
            user_id=user_id,
            problem_id=problem_id,
            kind=kind,
            key=key or uuid4().hex,
            defaults={"text": text, "review": review, "typed_at_ms": typed_at_ms},
        )
        # Reviews are counted apart, so that none can push out the draft that waits for its end.
        alike = versions.exclude(review="") if review else versions.filter(review="")
        if is_new:
            alike.filter(text=text, typed_at_ms__lt=typed_at_ms).delete()
        _shorten_history(alike, saved)
    if kind != INPUTS:
        note_use(kind)


def _check(kind: str, text: str) -> None:
    check_storable(text, "The draft")
    if (size := len(text.encode())) > LARGEST_DRAFT_BYTES:
        raise TooLargeError(f"The draft is {size:,} bytes; the limit is 1 MiB.")
    if kind == INPUTS:
        try:
            _OwnInputs.model_validate_json(text, strict=True)
        except ValidationError:
            raise RefusedError(
                f"A draft of inputs is a JSON object with `isOwn` and 1 to {MOST_INPUTS} `texts`."
            ) from None


def _shorten_history(versions: QuerySet[DraftVersion], saved: DraftVersion) -> None:
    # By arrival: for one that comes late, a browser has just given up its only copy.
    spared = {saved.pk, *versions.values_list("id", flat=True)[:1]}
    others = versions.exclude(id__in=spared).order_by("-saved_at", "-id")
    total, dropped = 0, []
    lengths = others.values_list("id", Length("text"))
    for count, (version_id, length) in enumerate(lengths, len(spared) + 1):
        total += length or 0
        if count > MOST_VERSIONS or total > _LONGEST_HISTORY:
            dropped.append(version_id)
    versions.filter(id__in=dropped).delete()
