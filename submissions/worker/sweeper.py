"""Mends what a crash leaves: leases that ran out, and jobs whose message was lost."""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import NoReturn

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.models import Count
from django.db.models.functions import Now
from django.utils import timezone
from redis import RedisError

from submissions.intake.availability import language_availability
from submissions.models import Run, Status, Worker
from submissions.operations.tidying import Tidier
from submissions.probe_sets.planning import Planner
from submissions.queue import leases
from submissions.queue.broker import queue_name, wake_worker
from submissions.queue.events import redis_client
from submissions.queue.log_topics import logging_about
from submissions.queue.tallies import merge_tallies
from submissions.worker.heartbeat import show_life
from submissions.worker.kinds import open_work

WAIT_FOR_A_LANGUAGE = timedelta(minutes=5)
KEEP_RUNS = timedelta(days=7)
_PASS_SECONDS = 1
_LONGEST_PAUSE_SECONDS = 4
_TIDY_SECONDS = 60
_AUTHORING_TIDY_SECONDS = 600
_MOST_MESSAGES = 16

logger = logging.getLogger(__name__)


def keep_sweeping(*chores: Callable[[], None]) -> NoReturn:
    """`chores` are done once a minute, with its own."""
    pause, tidied_at = _PASS_SECONDS, time.monotonic()
    tidier, authoring_tidied_at = Tidier(), tidied_at
    planner = Planner()
    while True:
        time.sleep(pause)
        steps = [take_back_expired, replace_lost_messages]
        if settings.PROBES_AHEAD:
            steps.append(planner.queue_next)
        if time.monotonic() - tidied_at > _TIDY_SECONDS:
            steps += [abandon_stranded, delete_old_rows, merge_tallies, *chores]
            tidied_at = time.monotonic()
        if time.monotonic() - authoring_tidied_at > _AUTHORING_TIDY_SECONDS:
            steps += [tidier.tidy, planner.delete_unneeded]
            authoring_tidied_at = time.monotonic()
        outcomes = [_try(step) for step in steps]
        if all(outcomes):
            show_life("sweeper")
        pause = _PASS_SECONDS if all(outcomes) else min(2 * pause, _LONGEST_PAUSE_SECONDS)


def _try(step: Callable[[], None]) -> bool:
    try:
        step()
    except (DatabaseError, RedisError) as error:
        logger.warning("The sweeper will try again: %s", error)
        connection.close()
        return False
    return True


def take_back_expired() -> None:
    for job in leases.expired_jobs():
        with transaction.atomic():
            # Its worker may have come back and renewed the lease since the list was read.
            # One that froze in a transaction holds the row, and must not hold up the other jobs.
            unlocked = leases.expired_jobs().select_for_update(skip_locked=True)
            is_expired = unlocked.filter(id=job.id).exists()
            if is_expired and (work := open_work(job)) and work.retry_or_abandon():
                with logging_about(work.topic):
                    logger.warning("Worker %s stopped answering.", job.worker)


def replace_lost_messages() -> None:
    """A woken worker empties the queue, so a few messages do for any number of jobs."""
    waiting = leases.waiting_jobs().values_list("language", "priority").annotate(Count("id"))
    for language, priority, count in waiting:
        sent = redis_client().llen(queue_name(language, priority))
        for _ in range(min(count, _MOST_MESSAGES) - sent):
            wake_worker(language, priority)


def abandon_stranded() -> None:
    """Ends the jobs whose language was switched off after they were accepted."""
    reasons = {
        name: state.reason
        for name, state in language_availability().items()
        if not state.is_available
    }
    old = timezone.now() - WAIT_FOR_A_LANGUAGE
    for job in leases.waiting_jobs().filter(language__in=reasons, created_at__lt=old):
        if work := open_work(job):
            work.abandon(f"No worker can judge {job.language}: {reasons[job.language]}")


def delete_old_rows() -> None:
    old = timezone.now() - KEEP_RUNS
    Run.objects.filter(created_at__lt=old, status=Status.FINISHED).only("id").delete()
    Worker.objects.filter(seen_at__lt=old).delete()
    # After the clock is set back, a dead worker's report would pass for the newest.
    Worker.objects.filter(seen_at__gt=Now()).update(seen_at=Now())
