"""Storing what a learner does in a lesson."""

from collections.abc import Mapping

from django.db import transaction

from submissions.progress.lessons.models import LessonProgress

# By a question's key, the right choice as it read. It is empty where that is not known.
Answers = Mapping[str, str]


@transaction.atomic
def record_right_answers(user_id: int, lesson_slug: str, answers: Answers) -> None:
    rows = LessonProgress.objects.select_for_update()
    progress, _ = rows.get_or_create(user_id=user_id, lesson_slug=lesson_slug)
    progress.answered = sorted({*progress.answered, *answers})
    progress.choices |= {key: choice for key, choice in answers.items() if choice}
    progress.save()


def mark_read(user_id: int, lesson_slug: str, is_read: bool) -> None:
    LessonProgress.objects.update_or_create(
        user_id=user_id, lesson_slug=lesson_slug, defaults={"is_read": is_read}
    )
