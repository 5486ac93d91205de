"""What a learner has done within a lesson. Whether its exercises are solved is in `Progress`."""

from django.conf import settings
from django.db import models

from problems.learning.models import Lesson


class LessonProgress(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="+")
    # The names of the questions that were answered right.
    answered = models.JSONField(default=list)
    # It finishes a lesson that has no question and no exercise.
    is_read = models.BooleanField(default=False)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lesson"], name="one_per_lesson")]
        default_permissions = ()
        verbose_name_plural = "lesson progress"

    def __str__(self) -> str:
        return f"{self.user} in {self.lesson}"
