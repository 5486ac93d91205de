"""Where a cluster's processor time goes. It holds only on a machine that does nothing else."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from tests.support.cluster import Cluster, family_of

PARTS = ("Workers", "Web server", "PostgreSQL", "Redis and sweeper")
CLIENT = "The benchmark"


@contextmanager
def profiling(cluster: Cluster) -> Iterator[dict[str, float]]:
    """Fills the dictionary with seconds by part when the block ends."""
    spent: dict[str, float] = {}
    before = _so_far(cluster)
    yield spent
    spent |= {part: seconds - before[part] for part, seconds in _so_far(cluster).items()}


def _so_far(cluster: Cluster) -> dict[str, float]:
    servers = [cluster.postgresql.process] if cluster.postgresql else []
    processes = ([cluster.web], servers, [cluster.redis, cluster.sweeper])
    seconds: Counter[str] = Counter(dict.fromkeys(PARTS, 0))
    for part, parents in zip(PARTS[1:], processes, strict=True):
        for process in (each for parent in parents for each in family_of(parent)):
            with suppress(psutil.NoSuchProcess):
                seconds[part] += sum(process.cpu_times()[:4])
    seconds[CLIENT] = time.process_time()
    # A sandbox's time never reaches its parent's count, so workers are charged all the rest.
    machine = psutil.cpu_times()
    busy = machine.user + machine.nice + machine.system + machine.irq + machine.softirq
    seconds["Workers"] = busy - seconds.total()
    return dict(seconds)


def shares(spent: dict[str, float], count: int) -> str:
    return ", ".join(f"{part} {seconds * 1000 / count:.0f}" for part, seconds in spent.items())
