"""releases/ holds a small backup from each release. None is ever changed or removed.

In each, `ada` has the password and token below, one accepted submission and one that still waits.
"""

import pytest

from tests.judge.hosting.backups.tables import RELEASES, run_in
from tests.support.commands import succeed

PASSWORD = "seven rungs up"
TOKEN = "ladder_only_for_the_backups_of_past_releases"
USE = f"""
from judge.users.tokens import find_owner
from submissions.models import Job, Judging
from tests.support.background import work_off
work_off(Job.Priority.VERDICT)
print(find_owner({TOKEN!r}).check_password({PASSWORD!r}))
print(*Judging.objects.order_by("id").values_list("verdict", flat=True))
"""


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", sorted(path.name for path in RELEASES.glob("*.backup")))
def test_an_old_backup_restores_and_its_work_goes_on(new_site, name, database):
    site = new_site(database)
    succeed(site, "restore", RELEASES / name)
    assert run_in(site, USE).split() == ["True", "accepted", "wrong_answer"]
