"""Many wrong answers at once: how soon each is diagnosed, and whether as on an idle site."""

import itertools
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.diagnosis import SOLUTIONS
from benchmarks.processor_time import profiling, shares
from benchmarks.verdicts import PROBLEM, made_distinct
from sandbox.languages import language_for_file
from tests.support.cluster import Cluster
from tests.support.real_site import Api, wait_until

_PEOPLE, _WITHIN_SECONDS = 60, 10
_MOST_WAITS = 10


@dataclass(frozen=True)
class _Diagnosed:
    seconds: float
    diagnosis: dict[str, Any]


def wait_for_probes(cluster: Cluster) -> None:
    """The site makes them by itself, once it is calm."""
    made = "SELECT 1 FROM submissions_storedprobeset WHERE length(contents) > 0"
    wait_until(lambda: cluster.query(made), 300, pause=0.5)


def measure_diagnoses(cluster: Cluster, scale: float) -> None:
    count = max(round(_PEOPLE * scale), 1)
    paths = sorted(SOLUTIONS.glob("*/*.*"))
    Random(0).shuffle(paths)
    paths = list(itertools.islice(itertools.cycle(paths), count))
    people = cluster.make_people(f"mistaken-{number}" for number in range(count))
    clients = [cluster.api_with(person["token"]) for person in people]

    def in_the_crowd(number: int) -> _Diagnosed:
        time.sleep(_WITHIN_SECONDS * number / _PEOPLE)
        return _submit(clients[number], paths[number], number)

    with profiling(cluster) as spent, ThreadPoolExecutor(count) as threads:
        busy = list(threads.map(in_the_crowd, range(count)))
    seconds = [each.seconds for each in busy]
    print(
        f"{count} wrong answers within {_WITHIN_SECONDS * count / _PEOPLE:.0f} s, from submitting "
        f"to the diagnosis: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s"
    )
    print(f"  processor ms each: {shares(spent, count)}", flush=True)

    idle = []
    for number, path in enumerate(paths):
        cluster.wait_until_drained(300)
        idle.append(_submit(clients[number], path, number))
    print(f"  one at a time: median {statistics.median(each.seconds for each in idle):.1f} s")
    for key, title in (("input", "inputs"), ("trap", "names")):
        unlike = [
            str(path.relative_to(SOLUTIONS))
            for path, one, other in zip(paths, busy, idle, strict=True)
            if one.diagnosis[key] != other.diagnosis[key]
        ]
        given = sum(each.diagnosis[key] is not None for each in busy)
        print(f"  {given} {title}; {len(unlike)} differ from the idle site's.", *unlike)


def _submit(api: Api, path: Path, number: int) -> _Diagnosed:
    language = language_for_file(path.name).name
    source = made_distinct(path.read_text(), language, number)
    started = time.perf_counter()
    address = api.send_work(source, problem=PROBLEM, language=language)
    for _ in range(_MOST_WAITS):
        diagnosis = api.diagnosis(address)
        if diagnosis and diagnosis["status"] == "finished":
            return _Diagnosed(time.perf_counter() - started, diagnosis)
    raise RuntimeError(f"{path} got no diagnosis: {api.result(address, wait=0)['message']}")
