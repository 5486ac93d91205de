import pytest

from problems.store.bundled import CATALOGUE, bundled_packages
from tests.support.real_site import PYTHON_ONLY, Site


@pytest.mark.slow
def test_a_new_site_lists_and_judges_every_bundled_problem_as_soon_as_it_is_healthy(tmp_path):
    # The background work comes to it last.
    last = max(bundled_packages())
    right = min((CATALOGUE / last / "submissions/accepted").glob("*.py")).read_text()
    with Site(tmp_path, migrates_itself=True, LADDER_CATALOGUE="", **PYTHON_ONLY) as site:
        site.serve("up", "--workers", 1)
        api = site.api("ada")
        pages = [api.get("problems", params={"limit": 100, "offset": x}).json() for x in (0, 100)]
        result = api.judge(right, problem=last)
        samples = api.get(f"problems/{last}").json()["samples"]
    assert {each["slug"] for page in pages for each in page["items"]} == set(bundled_packages())
    assert "Redis cannot be reached" not in site.log()
    assert result["verdict"] == "accepted"
    assert result["passed"] == result["total"] > len(samples)
