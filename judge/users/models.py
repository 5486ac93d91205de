"""People and their API tokens."""

from typing import Any

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction


class User(AbstractUser):
    _password: str | None
    # An IANA name. While it is empty, the browser's zone is used.
    time_zone = models.CharField(max_length=64, blank=True)

    def save(self, *arguments: Any, **options: Any) -> None:
        """A new password ends the API tokens as it does the logins, wherever it was set."""
        # Django leaves `_password` empty when it only renews the hash of the same password.
        if self._password is None or self._state.adding:
            super().save(*arguments, **options)
            return
        with transaction.atomic():
            super().save(*arguments, **options)
            self.api_tokens.all().delete()

    @property
    def storage_key(self) -> str:
        """Names them in a browser. A site set up afresh gives out the same ids again."""
        return f"{self.pk}-{self.date_joined:%Y%m%d%H%M%S}"


class ApiToken(models.Model):
    """Only the token's hash is kept. `prefix` lets its owner tell it from their others."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    prefix = models.CharField(max_length=16, editable=False)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    is_for_metrics = models.BooleanField("metrics only", default=False, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["-id"]
        verbose_name = "API token"

    def __str__(self) -> str:
        return f"{self.prefix}… ({self.name})"


class CountedEvent(models.Model):
    """Something that a rate limit counts. `key` is a keyed hash of what happened, and to whom."""

    key = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
