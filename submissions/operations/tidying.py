"""Deleting what authoring leaves behind: old operations, and blobs that nothing uses."""

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from problems.models import Blob, Problem, Revision, StoredCase
from submissions.models import Operation
from submissions.operations.registry import KINDS

_FILE_FIELDS = ("pictures", "attachments")
_BLOBS_A_TRANSACTION = 20


class Tidier:
    """A blob goes when two passes in a row find it unused.

    So a worker can go on reading a draft that was just replaced, or store data ahead of its cases.
    """

    def __init__(self) -> None:
        self._unused_before: set[str] = set()

    def tidy(self) -> None:
        for kind in KINDS:
            old = timezone.now() - kind.kept_for
            Operation.objects.filter(kind=kind.name, finished_at__lt=old).delete()

        unused = _unused(Blob.objects.all())
        due = sorted(unused & self._unused_before)
        self._unused_before = unused
        for start in range(0, len(due), _BLOBS_A_TRANSACTION):
            _delete_if_unused(due[start : start + _BLOBS_A_TRANSACTION])


@transaction.atomic
def _delete_if_unused(digests: list[str]) -> None:
    """Whoever is about to use a blob holds its lock, so the lock comes before the last look."""
    free = Blob.objects.filter(digest__in=digests).select_for_update(skip_locked=True)
    locked = Blob.objects.filter(digest__in=list(free.values_list("digest", flat=True)))
    Blob.objects.filter(digest__in=_unused(locked)).only("digest").delete()


def _unused(blobs: QuerySet[Blob]) -> set[str]:
    unreferenced = blobs.filter(
        ~Exists(StoredCase.objects.filter(input=OuterRef("pk"))),
        ~Exists(StoredCase.objects.filter(answer=OuterRef("pk"))),
        ~Exists(Operation.objects.filter(file=OuterRef("pk"))),
    )
    digests = set(unreferenced.values_list("digest", flat=True))
    if digests:
        # Drafts first: publishing moves their files to the problem.
        held = Revision.objects.filter(number=None).values_list("pending_wording", flat=True)
        for wording in (*held, *Problem.objects.values(*_FILE_FIELDS)):
            for field in _FILE_FIELDS:
                digests -= set(wording.get(field, {}).values())
    return digests
