"""A draft is the version of it that was typed last. The others are its history."""

from django.conf import settings
from django.db import models

from problems.models import Problem


class DraftVersion(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    problem = models.ForeignKey(Problem, models.CASCADE, related_name="+")
    # A language's name, or "inputs".
    kind = models.CharField(max_length=20)
    # Names the review in which it was typed, if any.
    review = models.CharField(max_length=32, blank=True)
    # Chosen by the page, which saves under one key until it wants that text kept as it is.
    key = models.CharField(max_length=64)
    # By the page's clock, so that a save which arrives late does not cover a newer one.
    typed_at_ms = models.BigIntegerField()
    saved_at = models.DateTimeField(auto_now=True)
    # Null stands for the starter code, which follows the signature when that changes.
    text = models.TextField(null=True)  # noqa: DJ001

    class Meta:
        default_permissions = ()
        ordering = ["-typed_at_ms", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["user", "problem", "kind", "key"], name="one_version_a_key"
            )
        ]

    def __str__(self) -> str:
        return f"draft version {self.pk}"
