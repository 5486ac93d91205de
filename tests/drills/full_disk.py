"""A site whose disk fills up and is then freed. It runs enclosed, on a small disk of its own."""

import os
import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support import addition
from tests.support.cluster import running_cluster
from tests.support.real_site import PYTHON_ONLY, Api, wait_until

DISK_BYTES = 160 * 2**20
_CSRF_TOKEN = "x" * 32


def main(database, disk):
    assert shutil.disk_usage(disk).total <= DISK_BYTES, "This disk is not the drill's own."
    tempfile.tempdir = disk
    settings = {"LADDER_CATALOGUE": "none", "LADDER_LEASE_SECONDS": "3", **PYTHON_ONLY}
    with running_cluster(database, 1, **settings) as cluster:
        cluster.import_addition()
        (person,) = cluster.make_people(["ada"])
        headers = {"Authorization": f"Bearer {person['token']}"}
        api = Api(base_url=f"{cluster.url}/api/v1/", headers=headers, timeout=90, trust_env=False)
        earlier = api.send_work(addition.RIGHT)
        assert api.result(earlier)["verdict"] == "accepted"
        if not cluster.postgresql:
            # The job below would end before the room in a long log was used up.
            assert cluster.query("PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
        paths = [earlier, api.send_work(_slow_and_wordy())]
        wait_until(lambda: api.result(paths[-1], wait=0)["status"] == "running")

        with _filled(disk):
            body, refusal = _submit_until_refused(api, paths)
            assert refusal.status_code == 507, refusal.text
            assert "disk is full" in refusal.json()["detail"]
            page = _submit_by_form(cluster.url, person, body)
            assert (page.status_code, "disk is full" in page.text) == (507, True), page.text
            assert api.result(earlier)["verdict"] == "accepted"
            # Long enough for the job to fail three times, if a full disk were held against it.
            time.sleep(13)
            assert api.result(paths[1], wait=0)["status"] != "finished"

        paths.append(api.send_work(body["source"]))
        verdicts = [api.result(path)["verdict"] for path in paths]
        assert verdicts == ["accepted", "wrong_answer", *["accepted"] * (len(paths) - 2)], verdicts
        assert api.get("submissions").json()["count"] == len(paths)
        assert api.get("me/progress/add").json()["attempts"] == len(paths)
        _check_integrity(cluster)


def _slow_and_wordy():
    """Its result holds what it prints, and so takes new pages of the database."""
    printing = "print(os.urandom(8000).hex())"
    return addition.solution("import os, time", "time.sleep(2.5)", printing, "return -1")


@contextmanager
def _filled(disk):
    ballast = Path(disk, "ballast")
    with ballast.open("wb", buffering=0) as file, pytest.raises(OSError, match="No space"):
        file.writelines(bytes(2**20) for _ in range(DISK_BYTES // 2**20 + 1))
    yield
    ballast.unlink()


def _submit_until_refused(api, paths):
    """The database has some room left inside its files. What it accepts must be judged."""
    for _ in range(60):
        source = f"{addition.RIGHT}# {os.urandom(60_000).hex()}\n"
        body = {"problem": "add", "language": "python", "source": source}
        if not (reply := api.post("submissions", json=body)).is_success:
            return body, reply
        paths.append(f"submissions/{reply.json()['id']}")
    raise AssertionError("The full disk refused nothing.")


def _submit_by_form(url, person, body):
    """As a browser without scripts does."""
    return httpx.post(
        f"{url}/problems/add/",
        data=body | {"action": "submit", "csrfmiddlewaretoken": _CSRF_TOKEN},
        cookies={"sessionid": person["session"], "csrftoken": _CSRF_TOKEN},
        timeout=90,
        trust_env=False,
    )


def _check_integrity(cluster):
    if not cluster.postgresql:
        assert cluster.query("PRAGMA integrity_check") == [("ok",)]
        return
    with cluster.connect() as database:
        database.execute("CREATE EXTENSION amcheck")
        tables = "pg_class WHERE relkind = 'r' AND relname LIKE 'submissions%'"
        assert not database.execute(f"SELECT verify_heapam(oid) FROM {tables}").fetchall()


if __name__ == "__main__":
    main(*sys.argv[1:])
