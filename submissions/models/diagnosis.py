"""Why a submission failed, as far as that could be found out."""

from django.db import models
from django.db.models.functions import Now
from pydantic import TypeAdapter

from problems.analysis.diagnosis.findings import Counterexample, Findings
from submissions.models.submission import Judging

_COUNTEREXAMPLE: TypeAdapter[Counterexample | None] = TypeAdapter(Counterexample | None)


class Diagnosis(models.Model):
    """Everything here may be shown to its owner. A judging to which none applies has no row."""

    judging = models.OneToOneField(
        Judging, models.CASCADE, primary_key=True, related_name="diagnosis"
    )
    is_finished = models.BooleanField(default=False)
    # The name of one of the revision's traps, and its words. Empty where none was named.
    trap = models.TextField(blank=True)
    explanation = models.TextField(blank=True)
    # The fields of a Counterexample, if one was found.
    counterexample = models.JSONField(null=True)

    class Meta:
        verbose_name_plural = "diagnoses"

    def __str__(self) -> str:
        return f"diagnosis of judging {self.judging_id}"

    @property
    def findings(self) -> Findings | None:
        """None while it is pending."""
        found = _COUNTEREXAMPLE.validate_python(self.counterexample or None)
        return Findings(found, self.trap, self.explanation) if self.is_finished else None


class StoredProbeSet(models.Model):
    """A cache: any row may be deleted. `digest` is of all that its probes were made from."""

    digest = models.CharField(primary_key=True, max_length=64)
    # Empty until the set is made.
    contents = models.BinaryField()
    # Set while a process makes it, which keeps putting this off. The others wait.
    held_until = models.DateTimeField(null=True)
    is_awaited = models.BooleanField(default=False, db_default=False)
    failures = models.PositiveIntegerField(default=0, db_default=0)
    # Why the last try failed, if the problem was at fault. It may quote the problem's code.
    error = models.TextField(blank=True, default="", db_default="")
    tried_at = models.DateTimeField(db_default=Now())

    def __str__(self) -> str:
        return self.digest
