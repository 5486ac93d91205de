"""The sweeper's part: it queues the next probe set to make, and deletes those that are not needed.

It compares what is published with what is stored, so it need not hear of a publication, an upgrade
or a restore. One job at a time is queued, and only while no other job waits.
"""

import logging
import math
import time
from datetime import timedelta

from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Now

from problems.analysis.diagnosis.findings import needs_diagnosis
from problems.analysis.slicing import Deadline
from problems.grading.results import Verdict
from problems.models import Problem, Revision
from problems.store.visible import visible_problem_of
from submissions.models import Job, StoredProbeSet
from submissions.probe_sets.cache import IS_HELD, IS_MADE
from submissions.probe_sets.interest import slugs_of_interest
from submissions.queue.leases import enqueue

MOST_TRIES = 3
RETRY_SECONDS = 3600
# A problem that nobody has open waits until no job, and no new revision, was seen for so long.
CALM_SECONDS = 15
IDLE_LOOK_SECONDS = 5
# For a draft that was verified, or a revision that was just replaced.
KEEP_UNPUBLISHED = timedelta(days=1)
# The sweeper has more urgent work.
_READING_SECONDS = 0.2

logger = logging.getLogger(__name__)


class Planner:
    def __init__(self) -> None:
        # By the id of a published revision. Empty where it can have no probes.
        self._digests: dict[int, str] = {}
        self._queued_at: dict[int, float] = {}
        self._published: dict[str, int] = {}
        self._busy_at = time.monotonic()
        self._next_look = -math.inf

    def queue_next(self) -> None:
        now = time.monotonic()
        if now < self._next_look:
            return
        if not (lacking := self._lacking(now)):
            self._next_look = now + IDLE_LOOK_SECONDS
            return
        jobs = Job.objects.order_by()
        if jobs.exclude(priority=Job.Priority.SPARE).exists():
            self._busy_at = now
        if jobs.filter(Q(lease_expires_at=None) | Q(priority=Job.Priority.SPARE)).exists():
            return
        wanted = [lacking[slug] for slug in slugs_of_interest() if slug in lacking]
        if now - self._busy_at >= CALM_SECONDS:
            wanted += lacking.values()
        settled, deadline = _settled_digests() if wanted else set(), Deadline(_READING_SECONDS)
        for revision_id in wanted:
            if self._digest_of(revision_id) not in settled:
                with transaction.atomic():
                    enqueue(Job.Kind.PROBES, revision_id, None, "", Job.Priority.SPARE)
                self._queued_at[revision_id] = now
                return
            if deadline.has_passed:
                return

    def delete_unneeded(self) -> None:
        old = StoredProbeSet.objects.filter(tried_at__lt=Now() - KEEP_UNPUBLISHED).exclude(IS_HELD)
        unneeded, deadline = set(old.values_list("digest", flat=True)), Deadline(_READING_SECONDS)
        for revision_id in _published().values() if unneeded else ():
            if revision_id not in self._digests and deadline.has_passed:
                return
            unneeded.discard(self._digest_of(revision_id))
        for digest in unneeded:
            old.filter(digest=digest).delete()

    def _lacking(self, now: float) -> dict[str, int]:
        """By slug, the revisions that lack a set, with those whose digest is not known yet."""
        if (published := _published()) != self._published:
            self._published, self._busy_at = published, now
        settled = _settled_digests()
        return {
            slug: revision_id
            for slug, revision_id in published.items()
            if self._digests.get(revision_id) not in settled
            and now - self._queued_at.get(revision_id, -math.inf) >= RETRY_SECONDS
        }

    def _digest_of(self, revision_id: int) -> str:
        if revision_id not in self._digests:
            try:
                self._digests[revision_id] = _read_digest(revision_id)
            except DatabaseError:
                raise
            except Exception:
                # One damaged problem must not end the sweeper.
                logger.exception("Revision %d cannot be read, so it gets no probes.", revision_id)
                self._digests[revision_id] = ""
        return self._digests[revision_id]


def _published() -> dict[str, int]:
    """Hidden problems come last."""
    problems = Problem.objects.filter(published_revision__is_outline=False).order_by(
        "is_hidden", "id"
    )
    return dict(problems.values_list("slug", "published_revision"))


def _settled_digests() -> set[str]:
    settled = StoredProbeSet.objects.filter(IS_MADE | IS_HELD | Q(failures__gte=MOST_TRIES))
    return {"", *settled.values_list("digest", flat=True)}


def _read_digest(revision_id: int) -> str:
    revision = Revision.objects.filter(id=revision_id).first()
    if revision is None or not needs_diagnosis(revision.task, Verdict.WRONG_ANSWER):
        return ""
    problem = visible_problem_of(revision)
    return problem.digest if problem.reference else ""
