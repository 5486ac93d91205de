"""A problem's identity and wording. Wording changes without a new revision."""

import re

from django.db import models
from pydantic import TypeAdapter

from problems.definition.package import Credits

_SLUG = re.compile(r"[-\w]{1,100}", re.ASCII)
_CREDITS = TypeAdapter(Credits)


class Difficulty(models.TextChoices):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class ProblemQuerySet(models.QuerySet["Problem"]):
    def published(self) -> "ProblemQuerySet":
        """Those that learners can see."""
        return self.filter(published_revision__isnull=False, is_hidden=False)

    def named(self, slug: str) -> "ProblemQuerySet":
        """Takes any text, even such as a database would refuse."""
        return self.filter(slug=slug) if _SLUG.fullmatch(slug) else self.none()


class Problem(models.Model):
    slug = models.SlugField(max_length=100, unique=True)
    title = models.CharField(max_length=200)
    difficulty = models.CharField(max_length=10, choices=Difficulty, default=Difficulty.MEDIUM)
    statement = models.TextField(blank=True, help_text="Markdown, with $maths$.")
    topics = models.JSONField(default=list, blank=True)
    study = models.JSONField(
        default=dict, blank=True, help_text="Hints, editorial and practice.yaml's other keys."
    )
    # These two hold the digest of each file's blob, by the file's name.
    pictures = models.JSONField(default=dict, blank=True, editable=False)
    attachments = models.JSONField(default=dict, blank=True, editable=False)
    credits = models.JSONField(default=dict, blank=True, editable=False)
    is_hidden = models.BooleanField(
        "hidden", default=False, help_text="Learners can neither see it nor submit to it."
    )
    published_revision = models.ForeignKey(
        "Revision", models.SET_NULL, null=True, editable=False, related_name="+"
    )
    # Of the bundled package that was last loaded; empty for a site's own problems.
    bundled_fingerprint = models.CharField(max_length=128, blank=True, editable=False)
    is_edited = models.BooleanField(
        "edited here",
        default=False,
        editable=False,
        help_text="Upgrades leave an edited problem alone.",
    )
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now=True)

    objects = ProblemQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(
                fields=["published_revision", "is_hidden", "updated_at"], name="listing_stamp"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return f"/problems/{self.slug}/"

    @property
    def origin(self) -> Credits:
        return _CREDITS.validate_python(self.credits)
