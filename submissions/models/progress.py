"""Where a learner stands on a problem, so that lists need not read submissions."""

from django.conf import settings
from django.db import models

from problems.models import Problem


class Progress(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="progress", db_index=False
    )
    problem = models.ForeignKey(Problem, models.CASCADE, related_name="progress")
    attempts = models.PositiveIntegerField(default=0)
    # When the first accepted submission was made.
    solved_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "progress"
        constraints = [
            models.UniqueConstraint(fields=["user", "problem"], name="one_progress_a_problem")
        ]

    def __str__(self) -> str:
        return f"{self.user} on {self.problem}"
