"""Test data, kept once however many cases and revisions use it."""

import hashlib

from django.db import models


class Blob(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    # Before `data`, so that SQLite reads it without walking the data's pages.
    size = models.PositiveBigIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def holding(cls, data: bytes) -> "Blob":
        return cls(digest=hashlib.sha256(data).hexdigest(), size=len(data), data=data)
