"""From a running site on one database to a new site on the other."""

import json
import os
import re
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from judge.hosting.backups.schema import WAYS_IN
from tests.judge.hosting.backups.tables import run_in, tables_of
from tests.support import addition
from tests.support.commands import refusal, succeed
from tests.support.real_site import LADDER, Api, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]

PASSWORD = "seven rungs up"
BOTH_WAYS = [("sqlite", "postgresql"), ("postgresql", "sqlite")]
# It comes before the submissions in a backup, and is more than a pipe holds.
PREPARE = f"""
import os
from judge.users.models import User
from problems.models import Blob
Blob.objects.keep([os.urandom(2 << 20)])
User.objects.create_user("ada", password={PASSWORD!r})
"""


def log_in(site):
    with httpx.Client(base_url=site.url, timeout=90, trust_env=False) as browser:
        form = browser.get("/accounts/login/").text
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', form)[1]
        fields = {"login": "ada", "password": PASSWORD, "csrfmiddlewaretoken": token}
        assert browser.post("/accounts/login/", data=fields).status_code == 302
        return dict(browser.cookies)


def hold_up_a_backup(site, api, path):
    """Judges submissions in the middle of a backup. Returns the tables from before them."""
    before = tables_of(site)
    environment = os.environ | site.environment
    with subprocess.Popen([*LADDER, "backup", "-"], env=environment, stdout=subprocess.PIPE) as run:
        start = run.stdout.read(100)
        after = tables_of(site)
        assert {api.judge(addition.RIGHT)["verdict"] for _ in range(5)} == {"accepted"}
        assert run.poll() is None
        path.write_bytes(start + run.stdout.read())
    assert run.returncode == 0
    return before, after


def back_up_in_a_flood(site, api, path):
    """Returns the verdict that each submission is due, and how many preceded the backup."""
    due, is_done = {}, threading.Event()

    def flood():
        while len(due) < 300 and not is_done.wait(0.08):
            is_right = len(due) % 4
            source = addition.slow(0.03) if is_right else addition.WRONG
            due[api.send_work(source)] = "accepted" if is_right else "wrong_answer"

    with ThreadPoolExecutor(1) as thread:
        flooding = thread.submit(flood)
        wait_until(lambda: len(due) >= 8 or flooding.done())
        acknowledged = len(due)
        try:
            succeed(site, "backup", path)
        finally:
            is_done.set()
        flooding.result()
    return due, acknowledged


@pytest.mark.parametrize(("source", "target"), BOTH_WAYS)
def test_a_site_is_moved_while_submissions_arrive(new_site, tmp_path, source, target):
    old, new = new_site(source), new_site(target)
    old.import_addition()
    run_in(old, PREPARE)
    old.serve("up", "--workers", 1)
    cookies, api = log_in(old), old.api("ada")
    api.judge(addition.RIGHT)
    api.diagnosis(api.send_work(addition.WRONG))
    before, after = hold_up_a_backup(old, api, tmp_path / "held")
    due, acknowledged = back_up_in_a_flood(old, api, tmp_path / "flooded")
    assert "in use" in refusal(old, "restore", tmp_path / "held", "--replace")
    old.stop()

    succeed(new, "restore", tmp_path / "held")
    restored = tables_of(new)
    assert restored.keys() == before.keys()
    assert restored.pop("django_session") == [] != before["django_session"]
    assert len(restored["submissions_submission"]) == 2
    # Even an idle site keeps noting when its worker was last seen.
    for tables in (restored, before, after):
        workers = map(json.loads, tables["submissions_worker"])
        tables["submissions_worker"] = [each | {"seen_at": None} for each in workers]
    assert [
        name for name, rows in restored.items() if rows not in (before[name], after[name])
    ] == []

    succeed(new, "restore", tmp_path / "flooded", "--replace")
    assert tables_of(new)["submissions_job"]
    new.serve("up", "--workers", 2, LADDER_LEASE_SECONDS="5")
    assert log_in(new)
    progress = f"{new.url}/api/v1/me/progress"
    assert httpx.get(progress, cookies=cookies, timeout=90, trust_env=False).status_code == 401
    with Api(
        base_url=f"{new.url}/api/v1/", headers=api.headers, timeout=90, trust_env=False
    ) as api:
        count = api.get("submissions").json()["count"]
        saved = list(due)[: count - 7]
        assert len(saved) >= acknowledged
        assert [api.result(path)["verdict"] for path in saved] == [due[path] for path in saved]
        assert api.judge(addition.RIGHT)["verdict"] == "accepted"
    counts = {name: len(rows) for name, rows in tables_of(new).items()}
    assert counts["submissions_judging"] == counts["submissions_submission"] == count + 1
    attempts = "from submissions.models import Progress; print(Progress.objects.get().attempts)"
    assert run_in(new, attempts) == str(count + 1)


def test_awkward_values_in_every_table_go_there_and_back(new_site, tmp_path):
    first, second, third = new_site(), new_site("postgresql"), new_site()
    first.token("ada", staff=True)
    run_in(first, "fill_every_table()")
    add_user = "from judge.users.models import User; user = User.objects.create_user('gone')"
    last_id = int(run_in(first, f"{add_user}; print(user.id); user.delete()"))
    tables = tables_of(first)
    assert all(tables.values())
    tables |= {name: [] for name in WAYS_IN}
    for source, target in ((first, second), (second, third)):
        succeed(source, "backup", tmp_path / "backup")
        succeed(target, "restore", tmp_path / "backup")
        assert tables_of(target) == tables
    assert int(run_in(third, f"{add_user}; print(user.id)")) == last_id + 1


def peak_megabytes(site, *arguments):
    process = site.spawn(*arguments)
    peak = 0
    while process.poll() is None:
        found = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        peak = max(peak, int(found[1]) if found else 0)
        time.sleep(0.02)
    assert process.returncode == 0, site.log()
    return peak / 1024


def test_memory_does_not_grow_with_the_site(new_site, tmp_path):
    first, second, third = new_site(), new_site("postgresql"), new_site()
    first.token("ada")
    idle = peak_megabytes(first, "backup", tmp_path / "backup")
    fill = "for n in range(150): Blob.objects.keep([bytes([n]) * (1 << 20)])"
    run_in(first, f"from problems.models import Blob\n{fill}")
    for source, target in ((first, second), (second, third)):
        assert peak_megabytes(source, "backup", tmp_path / "backup") < idle + 60
        assert peak_megabytes(target, "restore", tmp_path / "backup") < idle + 60
    assert tables_of(third) == tables_of(first)
