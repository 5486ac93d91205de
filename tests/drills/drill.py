"""One site, struck by one fault after another while people submit."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from tests.drills.audit import audit, install_triggers, writes
from tests.drills.crowd import PEOPLE, Crowd
from tests.drills.faults import FAULTS
from tests.drills.open_page import open_page
from tests.support.cluster import running_cluster
from tests.support.real_site import PYTHON_ONLY, wait_until

DEADLINE_SECONDS = 30
# For how long people submit besides the fault's own time.
_MARGIN_SECONDS = 3
_LEAD_SECONDS = 0.7
_LONGEST_SWEEP_SECONDS = 2


@dataclass(frozen=True)
class Figures:
    """The last two are counted from the part's return, or from a later acknowledgement."""

    title: str
    submissions: int
    resent: int
    taken_back: int
    outage_seconds: float
    verdict_seconds: float
    page_seconds: float


def run_drills(database, names, submissions, lease_seconds):
    """Yields each fault's figures. Raises AssertionError where a promise is broken."""
    settings = {"LADDER_LEASE_SECONDS": str(lease_seconds), "LADDER_CATALOGUE": "none"}
    with running_cluster(database, 2, **settings, **PYTHON_ONLY) as cluster:
        try:
            cluster.import_addition()
            install_triggers(cluster)
            reader, *people = cluster.make_people(f"person-{n}" for n in range(PEOPLE + 1))
            crowd = Crowd(cluster.url, people)
            with open_page(cluster.url, reader) as page:
                for place, name in enumerate(names):
                    count = len(range(place, submissions, len(names)))
                    yield _drill(cluster, crowd, page, FAULTS[name], count, lease_seconds)
        except AssertionError as error:
            error.add_note(f"The end of the site's log:\n{cluster.log()[-6000:]}")
            raise


def _drill(cluster, crowd, page, fault, count, lease_seconds):
    outage = fault.leases * lease_seconds
    if fault.costs_a_lease and fault.leases > 1:
        outage = max(outage, lease_seconds + _LONGEST_SWEEP_SECONDS)
    failures_before = writes(cluster, "failure").total()
    own = page.submit(fault.title)
    job, worker = _holder_of(cluster, own.id)
    with ThreadPoolExecutor(1) as thread:
        sending = thread.submit(crowd.submit, count - 1, outage + _MARGIN_SECONDS)
        time.sleep(0 if fault.covers_all else _LEAD_SECONDS)
        with fault.strike(cluster, worker):
            struck_at = time.monotonic()
            time.sleep(outage)
            if fault.covers_all:
                sending.result()
        returned_at = time.monotonic()
        page.await_verdict(own, DEADLINE_SECONDS)
        entries = [own, *sending.result()]
    crowd.entries.append(own)

    slowest = max(each.judged_at - max(returned_at, each.acknowledged_at) for each in entries)
    assert slowest <= DEADLINE_SECONDS, f"{fault.title}: a verdict took {slowest:.0f} s."
    failures = writes(cluster, "failure")
    assert job in failures or not fault.costs_a_lease, f"{fault.title}: it struck no job."
    audit(cluster, crowd)
    for worker in cluster.workers:
        cluster.wait_for(worker)
    return Figures(
        title=fault.title,
        submissions=len(entries),
        resent=sum(each.tries > 1 for each in entries),
        taken_back=failures.total() - failures_before,
        outage_seconds=returned_at - struck_at,
        verdict_seconds=max(slowest, 0),
        page_seconds=max(own.judged_at - returned_at, 0),
    )


def _holder_of(cluster, submission_id):
    """The job's id, and the worker that has claimed it."""
    statement = f"""SELECT job.id, worker FROM submissions_job AS job
        JOIN submissions_judging AS judging ON judging.id = target_id
        WHERE kind = 'judging' AND submission_id = {submission_id} AND worker <> ''"""
    ((job, name),) = wait_until(lambda: cluster.query(statement))
    (worker,) = [each for each in cluster.workers if name.endswith(f":{each.pid}")]
    return job, worker
