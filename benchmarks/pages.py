"""How long pages take with a million submissions, against a hundredth of that, in one run.

Each database has a process of its own, and the two are asked for each page in turn. A page is
timed inside its process, so that no cost of the network, the same for both, softens the ratio.
Today and the roadmap come last, once both databases have been given the roadmap's problems.
"""

import argparse
import multiprocessing
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

PROBLEM = "snakes-and-ladders"
PACKAGE = Path(__file__).parents[1] / "problems/catalogue" / PROBLEM
# Users, problems and submissions.
SIZES = ((100, 20, 10_000), (10_000, 2_000, 1_000_000))
PAGES = {
    "List": "/problems/",
    "List, searched": "/problems/?q=problem+topic",
    "Workspace": f"/problems/{PROBLEM}/",
    "History": "/submissions/",
    "Dashboard": "/progress/",
    "Accepted result, compared": "/submissions/{accepted}/result/",
}
# The day's first visit makes the plan again. It is asked for with this query, which Today ignores.
FIRST_VISIT = "/?first-visit"
ROADMAP_PAGES = {
    "Today, with a plan": "/",
    "Today, the day's first visit": FIRST_VISIT,
    "The weeks ahead": "/plan/",
    "Roadmap": "/roadmap/",
}


def prepare(folder: str, size: tuple[int, int, int]) -> None:
    os.environ.pop("DATABASE_URL", None)
    os.environ |= {"LADDER_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "judge.settings"}
    import django

    django.setup()
    from django.core.management import call_command

    from benchmarks.population import Size, populate
    from problems.models import Problem
    from sandbox.isolation import pool

    call_command("import_problem", PACKAGE, "--publish", stdout=StringIO())
    pool.shut_down()
    populate(Problem.objects.get(), Size(*size))


def prepare_roadmap() -> None:
    from benchmarks.population import add_roadmap

    add_roadmap()


@cache
def logged_in(is_busiest: bool) -> tuple[Any, int]:
    """A client, and one of its user's accepted submissions."""
    from django.test import Client

    from benchmarks.population import BUSIEST_LEARNER, TYPICAL_LEARNER
    from judge.users.models import User
    from submissions.access import submissions_of

    user = User.objects.get(id=BUSIEST_LEARNER if is_busiest else TYPICAL_LEARNER)
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    return client, submissions_of(user.pk, PROBLEM).filter(verdict="accepted")[0].submission_id


def fetch(address: str, is_busiest: bool) -> tuple[float, int]:
    """Returns the milliseconds taken, and the number of queries."""
    from django.db import connection

    from submissions.planning.models import StudyPlan

    client, accepted = logged_in(is_busiest)
    if address == FIRST_VISIT:
        StudyPlan.objects.update(agenda=None)
    queries = []

    def count(execute: Any, *arguments: Any) -> Any:
        queries.append(arguments)
        return execute(*arguments)

    with connection.execute_wrapper(count):
        started = time.perf_counter()
        response = client.get(address.format(accepted=accepted))
        elapsed = time.perf_counter() - started
    if response.status_code != 200:
        raise RuntimeError(f"{address} answered {response.status_code}.")
    return elapsed * 1000, len(queries)


def print_table(
    sites: list[ProcessPoolExecutor], pages: dict[str, str], rounds: int, is_busiest: bool
) -> None:
    print(
        f"\n| {'Busiest' if is_busiest else 'Typical'} learner | Queries | Small | Large | Ratio |"
    )
    print("| --- | --- | --- | --- | --- |")
    for name, address in pages.items():
        results = [
            [site.submit(fetch, address, is_busiest).result() for site in sites]
            for _ in range(rounds)
        ]
        small, large = zip(*results, strict=True)
        times = [statistics.median(taken for taken, _ in each) for each in (small, large)]
        queries = [statistics.mode(count for _, count in each) for each in (small, large)]
        print(
            f"| {name} | {queries[0]} and {queries[1]} | {times[0]:.1f} | {times[1]:.1f}"
            f" | {times[1] / times[0]:.2f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    options = parser.parse_args()
    context = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory(prefix="ladder-pages-") as folder,
        ProcessPoolExecutor(1, context) as small,
        ProcessPoolExecutor(1, context) as large,
    ):
        sites = [small, large]
        for site, size in zip(sites, SIZES, strict=True):
            site.submit(prepare, f"{folder}/{size[0]}", size).result()
        print("Median milliseconds a page.")
        for is_busiest in (False, True):
            print_table(sites, PAGES, options.rounds, is_busiest)
        for site in sites:
            site.submit(prepare_roadmap).result()
        for is_busiest in (False, True):
            print_table(sites, ROADMAP_PAGES, options.rounds, is_busiest)


if __name__ == "__main__":
    main()
