import pytest

from tests.support.real_site import PYTHON_ONLY, Site


@pytest.fixture
def empty_site(tmp_path):
    with Site(tmp_path / "data", migrates_itself=True, **PYTHON_ONLY) as site:
        yield site


@pytest.fixture(scope="module")
def idle_site(tmp_path_factory):
    """A data folder that a module's tests share, so that it is migrated once."""
    return Site(tmp_path_factory.mktemp("idle"), **PYTHON_ONLY)
