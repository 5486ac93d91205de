"""Work that an admin has asked of the workers, and what came of it."""

from django.conf import settings
from django.db import models

from problems.models import Blob, Problem


class Operation(models.Model):
    class Stage(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        STOPPED = "stopped"

    # An import has none until it is done.
    problem = models.ForeignKey(Problem, models.CASCADE, null=True, related_name="operations")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The `name` of an OperationKind.
    kind = models.CharField(max_length=20)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.WAITING)
    # Of what it was started on. Its findings hold for no other content.
    content_digest = models.CharField(max_length=64, blank=True)
    # What was uploaded, until it has been read; or what is to be downloaded.
    file = models.ForeignKey(Blob, models.PROTECT, null=True, related_name="+")
    fraction = models.FloatField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    # What it is doing, what it did, or why it failed.
    summary = models.TextField(blank=True)
    notes = models.JSONField(default=list)
    arguments = models.JSONField(default=dict)
    # Compressed JSON: where the next slice starts, and at the end the report.
    state = models.BinaryField(default=b"")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.kind} operation {self.pk}"

    @property
    def activity(self) -> str:
        return self.summary or ("Waiting for a worker" if self.stage == "waiting" else "Working")

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None
