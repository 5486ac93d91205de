"""Storing what a learner does in a lesson."""

from collections.abc import Iterable

from django.db import transaction

from submissions.coursework.models import LessonProgress


@transaction.atomic
def record_right_answers(user_id: int, lesson_id: int, names: Iterable[str]) -> None:
    rows = LessonProgress.objects.select_for_update()
    progress, _ = rows.get_or_create(user_id=user_id, lesson_id=lesson_id)
    progress.answered = sorted({*progress.answered, *names})
    progress.save()


def mark_read(user_id: int, lesson_id: int, is_read: bool) -> None:
    LessonProgress.objects.update_or_create(
        user_id=user_id, lesson_id=lesson_id, defaults={"is_read": is_read}
    )
