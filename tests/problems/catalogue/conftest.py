from functools import cache

import pytest

from problems.packages.reader import read_package


@pytest.fixture(scope="session")
def read_once():
    return cache(read_package)
