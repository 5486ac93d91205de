"""What a learner is told when a rejudge changes a verdict of theirs."""

from django.conf import settings
from django.db import models

from problems.grading.results import Verdict
from submissions.models.work import Submission

_VERDICTS = [(each.value, each.label) for each in Verdict]


class VerdictChange(models.Model):
    """A submission's latest. Its judgings have the whole history."""

    submission = models.OneToOneField(
        Submission, models.CASCADE, primary_key=True, related_name="verdict_change"
    )
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    before = models.CharField(max_length=30, choices=_VERDICTS)
    after = models.CharField(max_length=30, choices=_VERDICTS)
    reason = models.TextField()
    changed_at = models.DateTimeField(auto_now=True)
    is_seen = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"change to submission {self.pk}"
