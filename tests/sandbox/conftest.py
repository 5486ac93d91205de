import pytest

from tests.sandbox.workers import WORKERS


@pytest.fixture(params=WORKERS, ids=str)
def worker(request):
    return request.param
