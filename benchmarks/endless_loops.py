"""How long a verdict takes while another user sends only endless loops, as fast as they may."""

import itertools
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from benchmarks.bare_grading import expect
from benchmarks.verdicts import PROBLEM, different_sources
from tests.support.cluster import Cluster
from tests.support.real_site import Api

_LOOP = "class Solution:\n    def snakesAndLadders(self, board):\n        while True: pass\n"
_INPUTS = ["[[-1,-1],[-1,3]]"] * 10
# The default rate lets a burst of this many through, and then one for each of these pauses.
_BURST, _PAUSE_SECONDS = 30, 2


def measure_fairness(cluster: Cluster, scale: float) -> None:
    count, sources = max(round(20 * scale), 1), different_sources("python")
    with _default_rate(cluster):
        modest = cluster.api("modest")
        limit = modest.get(f"problems/{PROBLEM}").json()["limits"]["time_seconds"]
        modest.judge(next(sources), problem=PROBLEM)
        idle = _seconds_to_verdicts(modest, itertools.islice(sources, count))
        with _looping(cluster) as statuses:
            beside = _seconds_to_verdicts(modest, itertools.islice(sources, count))
    for title, seconds in {"on an idle judge": idle, "beside endless loops": beside}.items():
        print(
            f"A verdict {title}: median {statistics.median(seconds):.2f} s, "
            f"longest of {count} {max(seconds):.2f} s."
        )
    extra = max(beside) - statistics.median(idle)
    print(f"  longest, less the idle median: {extra / limit:.2f} time limits of {limit:g} s")
    print(f"  loops taken: {statuses[202]}, refused: {statuses[429]}")


def _seconds_to_verdicts(api: Api, sources: Iterator[str]) -> list[float]:
    """The pauses vary, so that submissions meet the loops at every stage."""
    pauses, seconds = random.Random(0), []
    for source in sources:
        time.sleep(pauses.uniform(1, 1.5) * _PAUSE_SECONDS)
        started = time.perf_counter()
        expect("accepted", api.judge(source, problem=PROBLEM)["verdict"])
        seconds.append(time.perf_counter() - started)
    return seconds


@contextmanager
def _looping(cluster: Cluster) -> Iterator[Counter[int]]:
    """Sends both runs and submissions, as each has a rate of its own."""
    api, ended = cluster.api("greedy"), Event()
    statuses: Counter[int] = Counter()
    body = {"problem": PROBLEM, "language": "python", "source": _LOOP}

    def send_both() -> None:
        statuses[api.post("runs", json=body | {"inputs": _INPUTS}).status_code] += 1
        statuses[api.post("submissions", json=body).status_code] += 1

    def keep_sending() -> None:
        while not ended.wait(_PAUSE_SECONDS):
            send_both()

    for _ in range(_BURST):
        send_both()
    assert statuses == {202: 2 * _BURST}, statuses
    with ThreadPoolExecutor(1) as thread:
        sending = thread.submit(keep_sending)
        try:
            yield statuses
        finally:
            ended.set()
        sending.result()
    # What is left would take minutes.
    dropped = cluster.query("DELETE FROM submissions_job RETURNING id")
    assert dropped, "The loops ran out before the measuring did."


@contextmanager
def _default_rate(cluster: Cluster) -> Iterator[None]:
    def restart_web(rate: str) -> None:
        cluster.web.terminate()
        cluster.web.wait()
        cluster.web = cluster.serve("web", LADDER_SUBMIT_RATE=rate)

    restart_web("")
    yield
    restart_web("off")
