"""The steps of a traced run. They lie apart, so that only what shows them loads them."""

from django.db import models

from submissions.models.submission import Run


class RunTrace(models.Model):
    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="+")
    # A Trace for each input, as JSON. A JSON column of PostgreSQL would reorder the variables.
    inputs = models.TextField()

    def __str__(self) -> str:
        return f"trace of run {self.pk}"
