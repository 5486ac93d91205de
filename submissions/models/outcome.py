"""The columns that a judging and a run share: how far it is, and what came of it."""

from django.db import models

from problems.grading.results import CaseResult, Verdict
from problems.models import Revision
from submissions.models import case_results

VERDICT_CHOICES = [(each.value, each.label) for each in Verdict]


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    FINISHED = "finished"


class Outcome(models.Model):
    """Everything here may be shown to its owner. `details` holds CaseDetail's fields."""

    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    # Empty until it is finished, and on a run whose input was refused.
    verdict = models.CharField(max_length=30, blank=True, choices=VERDICT_CHOICES)
    passed = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField()
    time_ms = models.PositiveIntegerField(default=0)
    memory_kb = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    message = models.TextField(blank=True)
    hint = models.TextField(blank=True)
    packed_cases = models.BinaryField(default=b"")
    details = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def is_finished(self) -> bool:
        return self.status == Status.FINISHED

    @property
    def cases(self) -> list[CaseResult]:
        return case_results.unpack(self.packed_cases)
