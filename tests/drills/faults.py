"""The faults. Each begins on entering its block, and the part is back on leaving it.

`worker` is the one that holds the job of the open page.
"""

import threading
import time
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from tests.support.cluster import family_of
from tests.support.real_site import is_alive, wait_until

_END_OF_COPYING = "no more copies"


@dataclass(frozen=True)
class Fault:
    title: str
    strike: Callable
    # How long it lasts.
    leases: float
    # The page's job must be taken back, or the fault has missed.
    costs_a_lease: bool = False
    # It begins with the first submission, and lasts until the last has its verdict.
    covers_all: bool = False


@contextmanager
def kill_a_pool_process(cluster, worker):
    parent = psutil.Process(worker.pid)
    (process,) = [child for child in parent.children() if child.nice() == parent.nice()]
    process.kill()
    yield


@contextmanager
def kill_a_worker(cluster, worker):
    family = family_of(worker)
    worker.kill()
    worker.wait()
    yield
    cluster.workers.remove(worker)
    cluster.workers.append(cluster.start_worker())
    wait_until(lambda: not any(map(is_alive, family)), 10)


@contextmanager
def freeze_a_worker(cluster, worker):
    family = family_of(worker)
    try:
        # Frozen inside a write, it would lock all others out of SQLite, as another drill does.
        with _holding_sqlite(cluster):
            _each(family, psutil.Process.suspend)
            time.sleep(0.2)
        yield
    finally:
        _each(family, psutil.Process.resume)


@contextmanager
def kill_redis(cluster, worker):
    cluster.redis.kill()
    cluster.redis.wait()
    yield
    cluster.start_redis()


@contextmanager
def take_the_database_away(cluster, worker):
    """SQLite has no server to restart, so it is locked instead."""
    if cluster.postgresql:
        cluster.postgresql.crash()
        yield
        cluster.postgresql.start()
    else:
        with _holding_sqlite(cluster):
            yield


@contextmanager
def deliver_every_message_twice(cluster, worker):
    """Every wake-up and event that reaches Redis is sent to it again, byte for byte."""
    copied = []
    with cluster.redis_client(single_connection_client=True) as sender:
        own_port = sender.client_info()["addr"].rpartition(":")[2]

        def copy(monitor):
            for seen in monitor.listen():
                name, *arguments = seen["command"].split(" ", 2)
                if _END_OF_COPYING in seen["command"]:
                    return
                if name in ("LPUSH", "PUBLISH") and seen["client_port"] != own_port:
                    sender.execute_command(name, *arguments)
                    copied.append(name)

        with cluster.redis_client() as client, client.monitor() as monitor:
            copier = threading.Thread(target=copy, args=[monitor], daemon=True)
            copier.start()
            try:
                yield
            finally:
                client.echo(_END_OF_COPYING)
                copier.join()
    assert set(copied) == {"LPUSH", "PUBLISH"}, "No message was copied."


@contextmanager
def kill_the_web_server(cluster, worker):
    cluster.web.kill()
    cluster.web.wait()
    yield
    cluster.start_web()


FAULTS = {
    "pool-process": Fault("Kill a pool process", kill_a_pool_process, 0, costs_a_lease=True),
    "worker": Fault("Kill a whole worker", kill_a_worker, 0.2, costs_a_lease=True),
    "freeze": Fault("Freeze a worker past its lease", freeze_a_worker, 1.5, costs_a_lease=True),
    "redis-restart": Fault("Restart Redis empty", kill_redis, 0),
    "redis-down": Fault("Keep Redis down", kill_redis, 3.5),
    "database": Fault("Crash PostgreSQL, or lock SQLite", take_the_database_away, 1.5),
    "twice": Fault("Deliver every message twice", deliver_every_message_twice, 0, covers_all=True),
    "web": Fault("Kill the web server", kill_the_web_server, 0.2),
}


@contextmanager
def _holding_sqlite(cluster):
    with cluster.connect() as database:
        if not cluster.postgresql:
            database.execute("BEGIN IMMEDIATE")
        yield


def _each(processes, action):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            action(process)
