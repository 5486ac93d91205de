"""What learners hand in: submissions, each judged once or more, and trial runs."""

from django.conf import settings
from django.db import models

from problems.models import Problem
from submissions.models.outcome import VERDICT_CHOICES, Outcome

LONGEST_KEY = 255
_HAS_KEY = ~models.Q(idempotency_key="")


class Submission(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="submissions", db_index=False
    )
    problem = models.ForeignKey(Problem, models.PROTECT, related_name="submissions")
    language = models.CharField(max_length=20)
    created_at = models.DateTimeField(auto_now_add=True)
    source = models.TextField()
    idempotency_key = models.CharField(max_length=LONGEST_KEY, default="", db_default="")
    # Not stored: whether the request at hand only repeated this one's key.
    is_repeat = False

    class Meta:
        indexes = [
            models.Index(fields=["user", "created_at"], name="submissions_by_user"),
            models.Index(fields=["user", "problem", "created_at"], name="attempts_at_a_problem"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["user", "idempotency_key"], condition=_HAS_KEY, name="one_submission_a_key"
            )
        ]

    def __str__(self) -> str:
        return f"submission {self.pk}"


class Judging(Outcome):
    """One judging of a submission. One is current; any others are its history."""

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="judgings")
    is_current = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["submission"],
                condition=models.Q(is_current=True),
                name="one_current_judging",
            )
        ]

    def __str__(self) -> str:
        return f"submission {self.submission_id}"


class Run(Outcome):
    """A trial that never counts as an attempt. With no `inputs` it tries the samples."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs", db_index=False
    )
    language = models.CharField(max_length=20)
    source = models.TextField()
    inputs = models.JSONField(default=list)
    is_traced = models.BooleanField(default=False, db_default=False)
    idempotency_key = models.CharField(max_length=LONGEST_KEY, default="", db_default="")
    # Not stored: whether the request at hand only repeated this one's key.
    is_repeat = False

    class Meta:
        indexes = [
            models.Index(fields=["user", "created_at"], name="runs_by_user"),
            models.Index(fields=["created_at"], name="runs_by_age"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["user", "idempotency_key"], condition=_HAS_KEY, name="one_run_a_key"
            )
        ]

    def __str__(self) -> str:
        return f"run {self.pk}"


class VerdictChange(models.Model):
    """What a learner is told of a submission's latest change. Its judgings have the history."""

    submission = models.OneToOneField(
        Submission, models.CASCADE, primary_key=True, related_name="verdict_change"
    )
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    before = models.CharField(max_length=30, choices=VERDICT_CHOICES)
    after = models.CharField(max_length=30, choices=VERDICT_CHOICES)
    reason = models.TextField()
    changed_at = models.DateTimeField(auto_now=True)
    is_seen = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"change to submission {self.pk}"
