"""Making a request safe to send again: under one key, a user's work is stored once."""

import re
from collections.abc import Callable
from typing import TypeVar

from django.db import IntegrityError

from submissions.intake.refusals import KeyReusedError, RefusedError
from submissions.models import Run, Submission
from submissions.models.submission import LONGEST_KEY

_KEY = re.compile(f"[!-~]{{1,{LONGEST_KEY}}}")

Stored = TypeVar("Stored", Submission, Run)


def store_once(
    model: type[Stored],
    user_id: int,
    key: str | None,
    store: Callable[[], Stored],
    is_same: Callable[[Stored], bool],
) -> Stored:
    """A unique index decides between requests that come together, and the first costs no more.

    A repeat may also be refused, as by the rate limit that the first request used up.
    """
    if key is None:
        return store()
    if not _KEY.fullmatch(key):
        raise RefusedError(
            f"Idempotency-Key must be 1 to {LONGEST_KEY} ASCII characters with no space: "
            "a UUID will do."
        )
    try:
        return store()
    except (IntegrityError, RefusedError):
        keyed = model.objects.exclude(idempotency_key="")
        if (earlier := keyed.filter(user=user_id, idempotency_key=key).first()) is None:
            raise
    if not is_same(earlier):
        raise KeyReusedError(
            f"This Idempotency-Key belongs to {earlier}, which had another body: use a new key."
        )
    earlier.is_repeat = True
    return earlier
