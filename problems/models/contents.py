"""The cases, solutions and traps of a revision, which are frozen with it."""

from typing import Any
from uuid import uuid4

from django.db import models
from pydantic import TypeAdapter

from problems.definition.case import CASE_DETAILS, Case, CaseData, case_label
from problems.definition.package import Trap
from problems.definition.solution import Solution
from problems.models.blob import Blob
from problems.models.revision import Revision, refuse_if_frozen

_CASE = TypeAdapter(Case)
_SOLUTION = TypeAdapter(Solution)


def new_key() -> str:
    """A key stays with a case or a solution through every revision and every change of name."""
    return uuid4().hex


class RevisionPart(models.Model):
    revision_id: int

    class Meta:
        abstract = True

    def save(self, *arguments: Any, **options: Any) -> None:
        refuse_if_frozen(self.revision_id)
        super().save(*arguments, **options)

    def delete(self, *arguments: Any, **options: Any) -> tuple[int, dict[str, int]]:
        refuse_if_frozen(self.revision_id)
        return super().delete(*arguments, **options)


class StoredCase(RevisionPart):
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="cases")
    key = models.TextField(default=new_key, editable=False)
    position = models.PositiveIntegerField()
    name = models.TextField()
    input = models.ForeignKey(Blob, models.PROTECT, related_name="+")
    answer = models.ForeignKey(Blob, models.PROTECT, related_name="+")
    is_sample = models.BooleanField("sample", default=False)
    is_generated = models.BooleanField("generated", default=False)
    description = models.TextField(blank=True)
    hint = models.TextField(blank=True)
    full_feedback = models.BooleanField(default=False)
    validator_flags = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["-is_sample", "position", "id"]
        verbose_name = "case"

    def __str__(self) -> str:
        return self.name

    @property
    def label(self) -> str:
        return case_label(self.name, self.is_sample)

    def as_case(self, data: CaseData) -> Case:
        return _CASE.validate_python({x: getattr(self, x) for x in CASE_DETAILS} | {"data": data})


class StoredSolution(RevisionPart):
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="solutions")
    key = models.TextField(default=new_key, editable=False)
    path = models.TextField()
    language = models.CharField(max_length=20)
    source = models.TextField()
    own_expectations = models.JSONField(
        default=list, blank=True, help_text="If there are any, they replace the folder's."
    )

    class Meta:
        ordering = ["id"]
        verbose_name = "solution"
        constraints = [
            models.UniqueConstraint(fields=["revision", "path"], name="one_solution_a_path")
        ]

    def __str__(self) -> str:
        return self.path

    @property
    def label(self) -> str:
        return self.path

    def as_solution(self) -> Solution:
        return _SOLUTION.validate_python(vars(self))


class StoredTrap(RevisionPart):
    """A known mistake. `solutions` holds the paths of the wrong solutions that make it."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="traps")
    name = models.TextField()
    solutions = models.JSONField(default=list)
    explanation = models.TextField()

    class Meta:
        ordering = ["id"]
        verbose_name = "trap"
        constraints = [models.UniqueConstraint(fields=["revision", "name"], name="one_trap_a_name")]

    def __str__(self) -> str:
        return self.name

    def as_trap(self) -> Trap:
        return Trap(self.name, tuple(self.solutions), self.explanation)
