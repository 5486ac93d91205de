"""Counts of ended jobs, so that metrics need not read submissions."""

from django.db import models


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
