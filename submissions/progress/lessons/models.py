"""What a learner has done within a lesson. Whether its exercises are solved is in `Progress`."""

from collections.abc import Mapping

from django.conf import settings
from django.db import models, transaction

# By a question's key, the right choice as it read. It is empty where that is not known.
Answers = Mapping[str, str]


class LessonProgress(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # No foreign key: this is the learner's, and outlives the lesson.
    lesson_slug = models.SlugField(max_length=100, db_index=False)
    # The keys of the questions that were answered right.
    answered = models.JSONField(default=list)
    # By the same keys, each choice as it read when it was made, where that is known.
    choices = models.JSONField(default=dict)
    # It finishes a lesson that has no question and no exercise.
    is_read = models.BooleanField(default=False)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["lesson_slug", "user"], name="one_per_lesson_slug")
        ]
        default_permissions = ()
        verbose_name_plural = "lesson progress"

    def __str__(self) -> str:
        return f"{self.user} in {self.lesson_slug}"

    @property
    def answers(self) -> dict[str, str]:
        return {key: self.choices.get(key, "") for key in self.answered}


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
