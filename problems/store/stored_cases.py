"""A stored revision's cases in the form that grading takes.

Published revisions and blobs never change, so a process keeps both, within bounds. Data is
fetched a batch at a time, so memory does not grow with the number of cases.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from cachetools import LRUCache
from django.db.models import F

from problems.definition.case import Case, CaseData
from problems.models import Blob, Revision
from sandbox.isolation.limits import MEBIBYTE

CACHE_BYTES = 16 * MEBIBYTE
_BATCH_BYTES = 2 * MEBIBYTE
_BATCH_CASES = 250
_CACHED_CASES = 10_000
# What a cache entry costs besides its data.
_ENTRY_BYTES = 400
_NO_DATA = CaseData(b"", b"")


@dataclass(frozen=True, slots=True)
class _Address:
    """Where a case's data lies. `case` has all but that."""

    case: Case
    input: str
    answer: str
    size: int


class LazyCases(Sequence[Case]):
    """A case's data is fetched when the case is taken."""

    def __init__(self, addresses: list[_Address]) -> None:
        self._addresses = addresses

    def __len__(self) -> int:
        return len(self._addresses)

    def __getitem__(self, index: int) -> Case:  # type: ignore[override]
        return replace(self._addresses[index].case, data=_load(self._addresses, index))

    @property
    def flags(self) -> list[tuple[str, ...]]:
        """Each case's for its output validator. No data is fetched."""
        return [each.case.validator_flags for each in self._addresses]

    def where(self, is_wanted: Callable[[Case], bool]) -> "LazyCases":
        """Chooses by details alone, so that no other case's data is fetched."""
        return LazyCases([each for each in self._addresses if is_wanted(each.case)])


_blobs: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, lambda data: len(data) + _ENTRY_BYTES)
_revisions: LRUCache[str, LazyCases] = LRUCache(_CACHED_CASES, len)


def cases_of(revision: Revision) -> LazyCases:
    """Samples first."""
    revision.require_whole()
    if cases := _revisions.get(revision.content_digest):
        return cases
    rows = revision.cases.annotate(size=F("input__size") + F("answer__size"))
    cases = LazyCases(
        [_Address(x.as_case(_NO_DATA), x.input_id, x.answer_id, x.size) for x in rows]
    )
    if revision.number and len(cases) <= _CACHED_CASES:
        _revisions[revision.content_digest] = cases
    return cases


def _load(addresses: list[_Address], index: int) -> CaseData:
    address = addresses[index]
    if address.input in _blobs and address.answer in _blobs:
        return CaseData(_blobs[address.input], _blobs[address.answer])
    fetched = _fetch_batch(addresses[index:][:_BATCH_CASES])
    return CaseData(fetched[address.input], fetched[address.answer])


def _fetch_batch(addresses: list[_Address]) -> dict[str, bytes]:
    """Fetches the first, and as many of those that follow as fit in a batch."""
    digests: set[str] = set()
    size = 0
    for address in addresses:
        size += address.size
        if digests and size > _BATCH_BYTES:
            break
        digests |= {address.input, address.answer}
    fetched = Blob.objects.read(digests)
    for digest, data in fetched.items():
        if len(data) <= CACHE_BYTES // 2:
            _blobs[digest] = data
    return fetched
