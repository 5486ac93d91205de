import pytest

from tests.support.real_site import PYTHON_ONLY, Site, query, wait_until

# The second problem's set takes long enough to be caught in the making.
PUBLISH = """
from dataclasses import replace
from problems.store.storing import store_package
from tests.problems.analysis.diagnosis import largest
quick = largest.package()
rules = quick.task.rules.replace("return ([", "import time; time.sleep(0.1); return ([")
store_package(quick, publish=True)
store_package(replace(quick, slug="slow", task=replace(quick.task, rules=rules)), publish=True)
"""
VERIFY = """
from problems.models import Problem
from submissions.operations.verifying import Verify
Verify.start(1, Problem.objects.get(slug="largest"))
"""
RIGHT = "class Solution:\n    def largest(self, numbers):\n        return max(numbers)\n"


@pytest.mark.slow
def test_a_set_is_made_for_a_problem_that_is_run_and_gives_way_to_an_admin(tmp_path):
    def shell(script):
        done = site.command("shell", "--no-imports", "--command", script)
        assert done.returncode == 0, done.stderr

    def sets(condition):
        return query(site, f"SELECT digest FROM submissions_storedprobeset WHERE {condition}")

    settings = {"LADDER_PROBES_AHEAD": "on", "LADDER_CATALOGUE": "none", **PYTHON_ONLY}
    with Site(tmp_path, **settings) as site:
        site.serve("up", "--workers", 1)
        api = site.api("ada")
        shell(PUBLISH)
        api.judge(RIGHT, route="runs", problem="largest")
        wait_until(lambda: sets("length(contents)"))
        api.judge(RIGHT, route="runs", problem="slow")
        wait_until(lambda: sets("held_until IS NOT NULL"))
        shell(VERIFY)
        wait_until(lambda: query(site, "SELECT 1 FROM submissions_operation WHERE finished_at"))
        assert "waits, so the job is handed back" in site.log()
        wait_until(lambda: sets("held_until IS NOT NULL"))
    assert "The worker is stopping, so the job is handed back" in site.log()
    assert len(sets("held_until IS NULL AND failures = 0")) == 2
