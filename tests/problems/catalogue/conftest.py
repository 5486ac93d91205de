from functools import cache

import pytest

from problems.formats.kattis.reader import read_package

pytest.register_assert_rewrite("tests.problems.catalogue.brute_force")


@pytest.fixture(scope="session")
def read_once():
    return cache(read_package)
