"""What a scrape, a backup and a restore cost on a large site, against a hundredth of it.

Each command runs as an operator would run it, and the kernel reports its peak memory.
"""

import argparse
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.pages import prepare
from tests.support.postgresql import PostgreSQL

LADDER = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def scrape_ms(submissions: int) -> float:
    """After counting as many jobs, in every language, verdict and bucket: the most rows of all."""
    from itertools import product

    from django.test import Client

    from judge.users.models import User
    from judge.users.tokens import create_token
    from problems.grading.results import Verdict
    from sandbox.languages import LANGUAGES
    from submissions.models import Tally
    from submissions.queue.tallies import BOUNDS_MS

    keys = list(product(("judging", "run"), LANGUAGES, Verdict, BOUNDS_MS))
    jobs = submissions // len(keys) + 1
    Tally.objects.bulk_create(
        Tally(kind=kind, language=name, ending=verdict, bound_ms=ms, jobs=jobs, total_ms=jobs * ms)
        for kind, name, verdict, ms in keys
    )
    token = create_token(User.objects.create_user("prometheus", is_staff=True), "scraper")
    client = Client(headers={"host": "localhost", "authorization": f"Bearer {token}"})
    times = []
    for _ in range(40):
        started = time.perf_counter()
        if (status := client.get("/metrics").status_code) != 200:
            raise RuntimeError(f"/metrics answered {status}.")
        times.append(time.perf_counter() - started)
    return 1000 * statistics.median(times)


def cost(command: str, file: Path, **settings: str) -> str:
    started = time.perf_counter()
    process = subprocess.Popen(
        [*LADDER, command, file], env=os.environ | settings, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"`ladder {command}` failed.")
    return f"{time.perf_counter() - started:.1f} s, {usage.ru_maxrss / 1024:.0f} MiB"


def measure(folder: Path, submissions: int, postgresql: PostgreSQL) -> dict[str, str]:
    size = (max(submissions // 100, 5), max(submissions // 500, 5), submissions)
    source, target, file = str(folder / "source"), str(folder / "target"), folder / "backup"
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as site:
        site.submit(prepare, source, size).result()
        scrape = site.submit(scrape_ms, submissions).result()
    other = {"LADDER_DATA_DIR": target, "DATABASE_URL": postgresql.create_database(folder.name)}
    return {
        "A scrape of `/metrics`": f"{scrape:.0f} ms",
        "Backup of SQLite": cost("backup", file, LADDER_DATA_DIR=source),
        "Restore on SQLite": cost("restore", file, LADDER_DATA_DIR=target),
        "Restore on PostgreSQL": cost("restore", file, **other),
        "Backup of PostgreSQL": cost("backup", file, **other),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=100_000)
    most = parser.parse_args().submissions
    os.environ.pop("DATABASE_URL", None)
    with (
        tempfile.TemporaryDirectory(prefix="ladder-operations-") as folder,
        PostgreSQL(is_durable=True) as postgresql,
    ):
        small, large = (measure(Path(folder, str(n)), n, postgresql) for n in (most // 100, most))
    print(f"| | {most // 100:,} submissions | {most:,} |\n| --- | --- | --- |")
    for name in small:
        print(f"| {name} | {small[name]} | {large[name]} |")


if __name__ == "__main__":
    main()
