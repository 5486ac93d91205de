"""Where a learner stands on a problem, so that lists need not read submissions."""

from datetime import datetime

from django.conf import settings
from django.db import models

from problems.models import Problem, Revision


class Progress(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="progress", db_index=False
    )
    problem = models.ForeignKey(Problem, models.CASCADE, related_name="progress")

    # These follow from verdicts, and can be worked out again.
    attempts = models.PositiveIntegerField(default=0)
    # When the first accepted submission was made. It counts among `attempts_to_solve`.
    solved_at = models.DateTimeField(null=True)
    attempts_to_solve = models.PositiveIntegerField(default=0)
    hints_to_solve = models.PositiveSmallIntegerField(default=0)
    review_due_at = models.DateTimeField(null=True)

    # These are the learner's own doing. `hint_times` says when each hint was opened, in ISO form.
    hint_times = models.JSONField(default=list)
    # And when each faulty line was found for them, in a review too. Each counts as a hint.
    line_times = models.JSONField(default=list)
    gave_up_at = models.DateTimeField(null=True)
    marked_solved_at = models.DateTimeField(null=True)
    is_bookmarked = models.BooleanField(default=False)
    wants_reviews = models.BooleanField(default=True)

    # The review that is under way, in which hints and editorial are closed again.
    review_started_at = models.DateTimeField(null=True)
    review_hints = models.PositiveSmallIntegerField(default=0)
    review_gave_up = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "progress"
        constraints = [
            models.UniqueConstraint(fields=["user", "problem"], name="one_progress_a_problem")
        ]

    def __str__(self) -> str:
        return f"{self.user} on {self.problem}"

    @property
    def review_name(self) -> str:
        """What the drafts of the review that is under way are kept under. Empty with none."""
        return f"{self.review_started_at.timestamp():.6f}" if self.review_started_at else ""

    @property
    def hints_opened(self) -> int:
        return self.review_hints if self.review_started_at else len(self.hint_times)

    def review_help(self, until: datetime) -> int:
        """The hints and lines of the review that is under way."""
        since, lines = self.review_started_at, map(datetime.fromisoformat, self.line_times)
        return self.review_hints + sum(since <= each <= until for each in lines if since)

    def may_see_editorial(self, hint_count: int) -> bool:
        if 0 < hint_count <= self.hints_opened:
            return True
        if self.review_started_at:
            return self.review_gave_up
        return bool(self.solved_at or self.marked_solved_at or self.gave_up_at)


class Review(models.Model):
    """A finished review. With the first solve, these are all that the schedule follows from."""

    class Rating(models.IntegerChoices):
        AGAIN = 1
        HARD = 2
        GOOD = 3
        EASY = 4

    progress = models.ForeignKey(Progress, models.CASCADE, related_name="reviews")
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField()
    attempts = models.PositiveIntegerField()
    hints = models.PositiveSmallIntegerField()
    rating = models.PositiveSmallIntegerField(choices=Rating)

    class Meta:
        ordering = ["finished_at", "id"]

    def __str__(self) -> str:
        return f"review {self.pk}"


class Note(models.Model):
    """Private to its writer. `version` rises with each change, so that none is overwritten."""

    progress = models.OneToOneField(Progress, models.CASCADE, primary_key=True, related_name="note")
    version = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(auto_now=True)
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"note {self.pk}"


class AcceptedTime(models.Model):
    """The time of a user's latest accepted solution, so that each counts once in a comparison."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+", db_index=False)
    language = models.CharField(max_length=20)
    time_ms = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["revision", "language", "user"], name="one_time_a_user")
        ]
        indexes = [
            models.Index(fields=["revision", "language", "time_ms", "user"], name="times_in_order")
        ]

    def __str__(self) -> str:
        return f"{self.time_ms} ms"
