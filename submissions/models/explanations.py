"""What is found out about a judged submission besides its diagnosis: the line and the growth."""

from django.db import models
from pydantic import TypeAdapter

from problems.analysis.growth.findings import Growth
from problems.analysis.line.findings import LineFindings
from submissions.models.submission import Judging

_LINE, _GROWTH = TypeAdapter(LineFindings), TypeAdapter(Growth)


class Explanation(models.Model):
    """Everything here may be shown to its owner. A judging has no row until one is started."""

    is_finished = models.BooleanField(default=False)
    # The fields of its findings.
    report = models.JSONField(default=dict)
    # The judge failed on it, so it may be asked for again.
    is_abandoned = models.BooleanField(default=False)

    class Meta:
        abstract = True


class LineSearch(Explanation):
    judging = models.OneToOneField(Judging, models.CASCADE, primary_key=True, related_name="line")

    class Meta:
        verbose_name_plural = "line searches"

    def __str__(self) -> str:
        return f"line of judging {self.judging_id}"

    @property
    def findings(self) -> LineFindings:
        return _LINE.validate_python(self.report)


class GrowthMeasurement(Explanation):
    judging = models.OneToOneField(Judging, models.CASCADE, primary_key=True, related_name="growth")

    def __str__(self) -> str:
        return f"growth of judging {self.judging_id}"

    @property
    def findings(self) -> Growth:
        return _GROWTH.validate_python(self.report)
