"""What a learner has done within a lesson. Whether its exercises are solved is in `Progress`."""

from django.conf import settings
from django.db import models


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
