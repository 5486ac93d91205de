"""Test data, kept once however many cases and revisions use it."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import models, transaction

from sandbox.isolation.limits import MEBIBYTE

_BYTES_A_QUERY = 8 * MEBIBYTE
_ROWS_A_QUERY = 250

Item = TypeVar("Item")


class BlobManager(models.Manager["Blob"]):
    def keep(self, contents: Iterable[bytes]) -> list[str]:
        """Stores what is new, and returns the digests in order.

        Inside a transaction, none of them is deleted as unused until it ends. Outside one, it
        writes a little at a time, so that a later call inside one has little left to do.
        """
        blobs = [Blob.holding(data) for data in contents]
        distinct = list({blob.digest: blob for blob in blobs}.values())
        largest = max((blob.size for blob in distinct), default=0)
        for batch in _batches(distinct, min(_ROWS_A_QUERY, 1 + _BYTES_A_QUERY // (largest + 1))):
            with transaction.atomic():
                stored = self.filter(digest__in=[blob.digest for blob in batch])
                held = set(stored.select_for_update(no_key=True).values_list("digest", flat=True))
                new = [blob for blob in batch if blob.digest not in held]
                self.bulk_create(new, ignore_conflicts=True)
        return [blob.digest for blob in blobs]

    def read(self, digests: Iterable[str]) -> dict[str, bytes]:
        return {
            digest: bytes(data)
            for batch in _batches(list(digests), _ROWS_A_QUERY)
            for digest, data in self.filter(digest__in=batch).values_list("digest", "data")
        }


class Blob(models.Model):
    digest = models.CharField(primary_key=True, max_length=64)
    # Before `data`, so that SQLite reads it without walking the data's pages.
    size = models.PositiveBigIntegerField()
    data = models.BinaryField()

    objects = BlobManager()

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def holding(cls, data: bytes) -> "Blob":
        return cls(digest=hashlib.sha256(data).hexdigest(), size=len(data), data=data)


def _batches(items: list[Item], size: int) -> Iterator[list[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))
