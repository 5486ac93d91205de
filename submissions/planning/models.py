"""A learner's goal, what they have skipped, and the agenda that was last made for them."""

from django.conf import settings
from django.db import models

from submissions.planning.timetable import Goal


class StudyPlan(models.Model):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    # These three are a Goal's. All are set, or none.
    interview_on = models.DateField(null=True)
    hours_a_week = models.PositiveSmallIntegerField(null=True)
    weekdays = models.JSONField(default=list)
    # By a step's key, when it was skipped, in ISO form.
    skipped = models.JSONField(default=dict)
    # The fields of an Agenda, and a digest of the goal and roadmap that it was made for.
    agenda = models.JSONField(null=True)
    stamp = models.CharField(max_length=64, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"plan of user {self.pk}"

    @property
    def goal(self) -> Goal | None:
        if self.interview_on is None or self.hours_a_week is None:
            return None
        return Goal(self.interview_on, self.hours_a_week, tuple(self.weekdays))
