"""All that decides a verdict. A draft is edited; publishing numbers it, and then it is frozen."""

from typing import Any

from django.db import models
from pydantic import TypeAdapter

from problems.definition.package import Trap
from problems.definition.solution import Solution, choose_reference
from problems.definition.task import Task, Validator
from problems.models.problem import Problem
from problems.styles import Style, style_of
from problems.styles.comparison import Comparison
from sandbox.isolation.limits import Limits
from sandbox.languages.signature import from_keys

_VALIDATORS = TypeAdapter(tuple[Validator, ...])


class FrozenRevisionError(Exception):
    """Verdicts and workers' caches rely on a published revision never changing."""


class OutlineError(Exception):
    """Taking an outline's samples for all its cases would let wrong solutions pass."""


class Revision(models.Model):
    problem = models.ForeignKey(Problem, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField(null=True, editable=False, help_text="None on the draft.")
    published_at = models.DateTimeField(null=True, editable=False)
    signature = models.JSONField(null=True, blank=True, help_text="None for stdin and stdout.")
    time_seconds = models.FloatField(default=Limits.time_seconds)
    memory_mb = models.PositiveIntegerField(default=Limits.memory_mb)
    output_mb = models.PositiveIntegerField(default=Limits.output_mb)
    comparison = models.CharField(max_length=20, default=Comparison.mode)
    tolerance = models.FloatField(default=Comparison.tolerance)
    rules = models.TextField(blank=True)
    input_validators = models.JSONField(default=list, blank=True)
    output_validators = models.JSONField(default=list, blank=True)
    generated = models.JSONField(
        null=True, blank=True, help_text="The count and seed of the generated cases."
    )
    # The problem's fields that an imported draft will set when it is published.
    pending_wording = models.JSONField(default=dict, editable=False)
    # These are set by publishing.
    case_count = models.PositiveIntegerField(default=0, editable=False)
    sample_count = models.PositiveIntegerField(default=0, editable=False)
    content_digest = models.CharField(max_length=64, blank=True, editable=False)
    # A bundled problem is first published without its hidden cases, which are slow to make. It has
    # no digest until they are added, and nothing is judged on it or copied from it before.
    is_outline = models.BooleanField(default=False, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["problem", "number"], name="one_revision_a_number"),
            models.UniqueConstraint(
                fields=["problem"], condition=models.Q(number=None), name="one_draft_a_problem"
            ),
        ]

    def __str__(self) -> str:
        return f"revision {self.number}" if self.number else "draft"

    def save(self, *arguments: Any, **options: Any) -> None:
        if self.pk:
            refuse_if_frozen(self.pk)
        super().save(*arguments, **options)

    @property
    def style(self) -> Style:
        return style_of(from_keys(self.signature))

    @property
    def task(self) -> Task:
        return Task(
            signature=from_keys(self.signature),
            limits=Limits(self.time_seconds, self.memory_mb, self.output_mb),
            comparison=Comparison(self.comparison, self.tolerance),  # type: ignore[arg-type]
            rules=self.rules,
            input_validators=_VALIDATORS.validate_python(self.input_validators),
            output_validators=_VALIDATORS.validate_python(self.output_validators),
        )

    def require_whole(self) -> None:
        if self.is_outline:
            raise OutlineError("The problem's hidden cases have not been made yet.")

    def load_solutions(self) -> tuple[Solution, ...]:
        return tuple(each.as_solution() for each in self.solutions.all())

    def load_traps(self) -> tuple[Trap, ...]:
        return tuple(each.as_trap() for each in self.traps.all())

    @property
    def reference(self) -> Solution | None:
        return choose_reference(self.load_solutions())


def refuse_if_frozen(revision_id: int) -> None:
    if Revision.objects.filter(id=revision_id, number__isnull=False).exists():
        raise FrozenRevisionError("A published revision never changes: edit the draft.")
