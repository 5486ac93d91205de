"""Long work on a real worker: it is niced, and holds up neither verdicts nor prompt work."""

import pytest

from submissions.worker.background import NICENESS
from tests.support import addition
from tests.support.real_site import PYTHON_ONLY, Site, is_alive, query, wait_until

START = """
from problems.models import Problem
from submissions.operations.hardening import Harden
from submissions.operations.cases import check_case
problem = Problem.objects.get(slug="add")
for seconds in (3000, 3001, 3002):
    Harden.start(1, problem, seconds=seconds)
print(check_case(problem, 1, b"20\\n22\\n", None, ())[0].answer)
"""


def background_of(worker):
    return [each for each in worker.children() if each.nice() == min(worker.nice() + NICENESS, 19)]


@pytest.mark.slow
def test_hardening_holds_up_nothing_and_goes_on_after_its_pool_is_killed(tmp_path):
    def slices_begun():
        return query(site, "SELECT SUM(fencing_token) FROM submissions_job")[0][0]

    with Site(tmp_path, LADDER_LEASE_SECONDS="3", **PYTHON_ONLY) as site:
        site.import_addition()
        site.serve("up", "--workers", 1)
        api = site.api("ada")
        checked = site.command("shell", "--no-imports", "--command", START)
        assert checked.stdout.strip() == repr(b"42\n"), checked.stderr
        assert api.judge(addition.RIGHT)["verdict"] == "accepted"
        leased = "SELECT COUNT(*) FROM submissions_job WHERE lease_expires_at IS NOT NULL"
        assert wait_until(lambda: query(site, leased)[0][0]) == 1

        worker = site.part("worker")
        (pool,) = background_of(worker)
        family = pool.children()
        pool.kill()
        wait_until(lambda: not worker.is_running())
        wait_until(lambda: not any(map(is_alive, family)), 10)
        before = slices_begun()
        wait_until(lambda: slices_begun() > before + 3)
        assert (
            query(site, "SELECT finished_at FROM submissions_operation WHERE kind = 'harden'")
            == [(None,)] * 3
        )
