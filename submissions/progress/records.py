"""Reading and changing the record of one learner on one problem."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from submissions.models import Progress


def progress_of(user_id: int | None, problem_id: int) -> Progress:
    """A blank, unsaved one for a guest, and where the learner has done nothing yet."""
    stored = Progress.objects.filter(user=user_id, problem=problem_id).select_related("note")
    return next(iter(stored if user_id else ()), None) or Progress(problem_id=problem_id)


@contextmanager
def changing(user_id: int, problem_id: int) -> Iterator[Progress]:
    """Locks the record, making it if need be, and saves it afterwards."""
    with transaction.atomic():
        progress, _ = Progress.objects.select_for_update().get_or_create(
            user_id=user_id, problem_id=problem_id
        )
        yield progress
        progress.save()
