"""The queue's tables: work still to be done, the workers that do it, and counts of ended jobs."""

from django.conf import settings
from django.db import models


class Job(models.Model):
    """Waits while it has no lease, and is deleted with the storing of its result."""

    class Kind(models.TextChoices):
        JUDGING = "judging"
        RUN = "run"
        OPERATION = "operation"
        PREPARATION = "preparation"
        PROBES = "probes"
        DIAGNOSIS = "diagnosis"
        LINE = "line"
        GROWTH = "growth"

    class Priority(models.IntegerChoices):
        VERDICT = 0
        # The background pool does the others. Someone is waiting for a prompt job.
        PROMPT = 1
        LONG = 2
        # Nobody asked for it, but a learner will see it. It takes turns with long work.
        FOLLOW_UP = 3, "Follow-up"
        # Nobody waits for it. It gives its process up to any other job.
        SPARE = 4

    kind = models.CharField(max_length=20)
    # The row that it works on, in the table that its kind says.
    target_id = models.BigIntegerField()
    # None for the site's own work.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    # Empty where any worker will do.
    language = models.CharField(max_length=20)
    # Within a priority, the lowest turn goes first.
    priority = models.SmallIntegerField(default=0)
    turn = models.BigIntegerField()
    # Raised by every claim. Only the holder of the newest may write.
    fencing_token = models.PositiveIntegerField(default=0)
    lease_expires_at = models.DateTimeField(null=True)
    worker = models.CharField(max_length=300, blank=True)
    failures = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["priority", "turn", "id"]
        indexes = [models.Index(fields=["priority", "turn", "id"], name="jobs_in_order")]

    def __str__(self) -> str:
        return f"{self.kind} {self.target_id}"


class Worker(models.Model):
    """`languages` maps each name to {"ok", "detail"}: its version, or why it is off."""

    name = models.CharField(primary_key=True, max_length=300)
    languages = models.JSONField()
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Tally(models.Model):
    """Each job adds a row, and so waits for no other's lock. The sweeper merges like rows."""

    kind = models.CharField(max_length=20)
    language = models.CharField(max_length=20)
    # A verdict, or another word for how the job ended.
    ending = models.CharField(max_length=30)
    # From queueing to the end, each took at most this long. None is beyond the last bound.
    bound_ms = models.PositiveIntegerField(null=True)
    jobs = models.PositiveBigIntegerField()
    total_ms = models.PositiveBigIntegerField()

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"{self.jobs} of {self.kind}"
