import pytest

from problems.store.bundled import bundled_packages
from tests.support.real_site import PYTHON_ONLY, Site


@pytest.mark.slow
def test_a_new_site_has_every_bundled_problem_as_soon_as_it_is_healthy(tmp_path):
    with Site(tmp_path, LADDER_CATALOGUE="", **PYTHON_ONLY) as site:
        site.serve("up", "--workers", 1)
        listed = site.api("ada").get("problems", params={"limit": 100}).json()["items"]
    assert {each["slug"] for each in listed} == set(bundled_packages())
