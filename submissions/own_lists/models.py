"""A learner's list is private. A hidden problem keeps its place in it, and a deleted one leaves."""

from django.conf import settings
from django.db import models

from problems.models import Problem

LONGEST_NAME = 60


class OwnList(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return f"list {self.pk}"

    def get_absolute_url(self) -> str:
        return f"/my-lists/{self.pk}/"


class ListedProblem(models.Model):
    own_list = models.ForeignKey(OwnList, models.CASCADE, related_name="listed", db_index=False)
    problem = models.ForeignKey(Problem, models.CASCADE, related_name="+")
    # Only the order of these counts: removing a problem leaves a gap.
    position = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["own_list", "problem"], name="one_place_a_problem")
        ]

    def __str__(self) -> str:
        return f"listed problem {self.pk}"
