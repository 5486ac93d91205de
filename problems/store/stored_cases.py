"""A stored revision's cases in the form that grading takes.

Published revisions and blobs never change, so a process keeps both, within bounds. Data is
fetched a batch at a time, so memory does not grow with the number of cases.
"""

from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from problems.definition.task import Case, CaseData
from problems.models import Blob, Revision
from sandbox.isolation.limits import MEBIBYTE

CACHE_BYTES = 16 * MEBIBYTE
_BATCH_BYTES = 2 * MEBIBYTE
_BATCH_CASES = 250
_CACHED_CASES = 10_000
# What a cache entry costs besides its data.
_ENTRY_BYTES = 400


@dataclass(frozen=True, slots=True)
class _Address:
    input: str
    answer: str
    size: int


_blobs: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, lambda data: len(data) + _ENTRY_BYTES)
_revisions: LRUCache[str, tuple[Case, ...]] = LRUCache(_CACHED_CASES, len)


def cases_of(revision: Revision) -> tuple[Case, ...]:
    """Samples first."""
    if cases := _revisions.get(revision.content_digest):
        return cases
    cases = _read_cases(revision)
    if revision.number and len(cases) <= _CACHED_CASES:
        _revisions[revision.content_digest] = cases
    return cases


def _read_cases(revision: Revision) -> tuple[Case, ...]:
    columns = ("name", "is_sample", "hint", "full_feedback", "validator_flags")
    rows = revision.cases.values_list("input", "answer", "input__size", "answer__size", *columns)
    addresses = [_Address(row[0], row[1], row[2] + row[3]) for row in rows]
    return tuple(
        Case(name, partial(_load, addresses, index), is_sample, hint, full_feedback, tuple(flags))
        for index, (*_, name, is_sample, hint, full_feedback, flags) in enumerate(rows)
    )


def _load(addresses: list[_Address], index: int) -> CaseData:
    address = addresses[index]
    if address.input in _blobs and address.answer in _blobs:
        return CaseData(_blobs[address.input], _blobs[address.answer])
    fetched = _fetch_batch(addresses[index : index + _BATCH_CASES])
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
    rows = Blob.objects.filter(digest__in=digests).values_list("digest", "data")
    fetched = {digest: bytes(data) for digest, data in rows}
    for digest, data in fetched.items():
        if len(data) <= CACHE_BYTES // 2:
            _blobs[digest] = data
    return fetched
