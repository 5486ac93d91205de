import tracemalloc

import pytest

from problems.definition.case import Case, CaseData
from problems.store.stored_cases import CACHE_BYTES, cases_of
from problems.store.storing import store_package
from tests.support import addition

pytestmark = pytest.mark.django_db


def revision_with(count, size):
    cases = tuple(
        Case(str(n), CaseData(f"{n} of {count}".encode().ljust(size), b"1"), is_sample=n == 0)
        for n in range(count)
    )
    return store_package(addition.package(cases=cases), publish=True).published_revision


def test_cases_are_fetched_together_and_only_once(django_assert_num_queries):
    revision = revision_with(100, 1000)
    with django_assert_num_queries(2):
        first = [case.data for case in cases_of(revision)]
    with django_assert_num_queries(0):
        assert [case.data for case in cases_of(revision)] == first


def test_memory_does_not_grow_with_the_test_set():
    revision = revision_with(192, CACHE_BYTES // 64)
    tracemalloc.start()
    try:
        for number, case in enumerate(cases_of(revision)):
            assert case.data.input.startswith(b"%d of" % number)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1.5 * CACHE_BYTES


def test_a_case_larger_than_the_cache_is_loaded():
    (case,) = cases_of(revision_with(1, CACHE_BYTES + 1))
    assert len(case.data.input) == CACHE_BYTES + 1
