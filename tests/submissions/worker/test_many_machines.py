"""web, worker and sweeper apart, each with a data folder of its own, on PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest

from tests.support import addition
from tests.support.api_calls import assert_repeats_make_one
from tests.support.real_site import PYTHON_ONLY, Site, free_port, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def database_url(postgresql):
    return postgresql.create_database("many_machines")


@pytest.fixture(scope="module")
def cluster(database_url, tmp_path_factory):
    """It starts with Redis down, and with a web server that has no sandbox."""
    redis_port = free_port()
    settings = {
        "DATABASE_URL": database_url,
        "REDIS_URL": f"redis://127.0.0.1:{redis_port}/1",
        "LADDER_LEASE_SECONDS": "2",
        "LADDER_SUBMIT_RATE": "12/hour",
        **PYTHON_ONLY,
    }
    with Site(tmp_path_factory.mktemp("web"), **settings) as site:
        site.spawn("sweeper", LADDER_DATA_DIR=str(tmp_path_factory.mktemp("sweeper")))
        folder = str(tmp_path_factory.mktemp("worker"))
        site.worker = site.spawn("worker", "--workers", 2, LADDER_DATA_DIR=folder)
        site.serve("web", LADDER_BUBBLEWRAP="no-such-program")
        site.import_addition()
        site.early_api = site.api("early")
        site.early_path = site.early_api.send_work(addition.RIGHT)
        site.early_status = site.early_api.result(site.early_path, wait=0.3)["status"]
        options = ["--port", redis_port, "--bind", "127.0.0.1", "--dir", site.data_directory]
        site.spawn(*options, "--save", "", program=["redis-server"])
        yield site


def test_what_was_submitted_with_redis_down_is_judged_when_it_returns(cluster):
    assert cluster.early_status == "queued"
    assert cluster.early_api.result(cluster.early_path)["verdict"] == "accepted"


def test_requests_that_come_together_are_counted_and_judged_once_each(cluster, database_url):
    api = cluster.api("crowd")
    body = {"problem": "add", "language": "python", "source": addition.RIGHT}
    with ThreadPoolExecutor(20) as threads:
        replies = list(threads.map(lambda _: api.post("submissions", json=body), range(20)))
        assert Counter(reply.status_code for reply in replies) == {202: 12, 429: 8}
        paths = [f"submissions/{reply.json()['id']}" for reply in replies if reply.is_success]
        assert {result["verdict"] for result in threads.map(api.result, paths)} == {"accepted"}
    with psycopg.connect(database_url) as database:
        attempts = database.execute(
            "SELECT attempts FROM submissions_progress JOIN accounts_user AS u ON u.id = user_id"
            " WHERE username = 'crowd'"
        )
        assert attempts.fetchall() == [(12,)]


def test_repeats_that_come_together_make_one_submission(cluster):
    assert_repeats_make_one(cluster.api("repeater"))


def test_a_worker_frozen_in_a_transaction_loses_its_job(cluster, database_url):
    api = cluster.api("frozen")
    path = api.send_work(addition.slow(0.5))
    with psycopg.connect(database_url) as lock:
        wait_until(lambda: api.result(path, wait=0)["status"] == "running")
        # The worker's next write takes the job's row, and then waits here for the judging's.
        lock.execute("SELECT FROM submissions_judging FOR UPDATE")
        waiting = "SELECT FROM pg_locks WHERE NOT granted"
        wait_until(lambda: lock.execute(waiting).rowcount)
        family = psutil.Process(cluster.worker.pid).children()
        for process in family:
            process.suspend()
        wait_until(lambda: all(each.status() == psutil.STATUS_STOPPED for each in family))
    try:
        wait_until(lambda: api.result(path, wait=0)["status"] == "queued")
    finally:
        for process in family:
            process.resume()
    assert api.result(path)["verdict"] == "accepted"


def test_bytes_that_postgresql_refuses_are_stored_escaped(cluster):
    source = addition.solution("import os", r"os.write(1, b'x\x00\xff')", "return -1")
    (detail,) = cluster.api("printer").judge(source)["details"]
    assert detail["stdout"].startswith("x\\")


def test_a_nul_in_a_name_is_an_unknown_problem(cluster):
    api = cluster.api("nul")
    assert api.get("problems/a%00").status_code == 404
    assert api.get("submissions?problem=a%00").json()["count"] == 0


def test_an_account_is_deleted_while_its_jobs_are_queued_and_running(cluster):
    api = cluster.api("leaver")
    api.judge(addition.RIGHT)
    for route in ("dashboard", "reviews", "export"):
        assert api.get(f"me/{route}").is_success
    for _ in range(11):
        api.send_work(addition.slow(0.8))
    script = (
        "from judge.accounts.deletion import *; user = User.objects.get(username='leaver');"
        "print(Job.objects.filter(user=user).exists()); delete_account(user)"
    )
    done = cluster.command("shell", "--no-imports", "--command", script)
    assert (done.returncode, done.stdout.strip()) == (0, "True"), done.stderr
    assert api.get("me/progress").status_code == 401
    assert cluster.api("stayer").judge(addition.RIGHT)["verdict"] == "accepted"


def test_every_part_outlives_its_connections(cluster, database_url):
    api = cluster.api("patient")
    path = api.send_work(addition.slow(0.3))
    wait_until(lambda: api.result(path, wait=0)["status"] == "running")
    with psycopg.connect(database_url, autocommit=True) as database:
        database.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    # The first request succeeds, although every connection of the pool is dead.
    assert api.result(path)["verdict"] == "accepted"
