"""The stored probe sets. One process makes a set, and any others that need it wait for it.

A hold only saves work: two processes that both came to have it would store the same set.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from datetime import timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Length, Now
from django.db.models.lookups import GreaterThan

from problems.analysis.diagnosis.probe_set import ProbeSet, make_probe_set
from problems.analysis.visible_problem import VisibleProblem
from problems.errors import ProblemError
from sandbox.errors import CompileError, SandboxError
from sandbox.isolation.interruption import allow_interruption, interruptible
from sandbox.text import printable
from submissions.models import StoredProbeSet
from submissions.queue.leases import LONGEST_LEASE, RENEWALS_A_LEASE, lease_end

IS_MADE = Q(GreaterThan(Length("contents"), 0))
IS_HELD = Q(held_until__range=(Now(), Now() + LONGEST_LEASE))
# Those who waited for a try that failed, or come just after it, do not each repeat it.
_HAS_JUST_FAILED = ~Q(error="") & Q(tried_at__range=(Now() - timedelta(minutes=1), Now()))
_POLL_SECONDS = 0.1
_ERROR_CHARACTERS = 2000


def cached_probe_set(problem: VisibleProblem) -> ProbeSet:
    """Raises as make_probe_set does."""
    digest = problem.digest
    row = _row(digest)
    while True:
        if stored := row.filter(IS_MADE | _HAS_JUST_FAILED).first():
            if stored.contents:
                return ProbeSet.unpack(bytes(stored.contents))
            raise ProblemError(stored.error)
        if (made := make_if_free(problem)) is not None:
            return made
        row.filter(IS_HELD).update(is_awaited=True)
        while row.filter(IS_HELD).exists():
            allow_interruption()
            time.sleep(_POLL_SECONDS)


def make_if_free(problem: VisibleProblem) -> ProbeSet | None:
    """None if it is made, or being made, or has just failed."""
    digest = problem.digest
    row = _ensure_row(digest)
    free = row.exclude(IS_MADE).exclude(IS_HELD).exclude(_HAS_JUST_FAILED)
    if not free.update(held_until=lease_end(), is_awaited=False):
        return None
    try:
        with interruptible(_renewing(row)):
            probe_set = make_probe_set(problem)
    except (ProblemError, CompileError) as error:
        count_failure(digest, printable(str(error), _ERROR_CHARACTERS))
        raise
    except SandboxError:
        count_failure(digest)
        raise
    except BaseException:
        with suppress(DatabaseError):
            row.update(held_until=None)
        raise
    row.update(contents=probe_set.pack(), held_until=None, error="", tried_at=Now())
    return probe_set


def count_failure(digest: str, problems_error: str = "") -> None:
    _ensure_row(digest).update(
        failures=F("failures") + 1, error=problems_error, held_until=None, tried_at=Now()
    )


def is_awaited(digest: str) -> bool:
    return _row(digest).filter(IS_HELD, is_awaited=True).exists()


def _row(digest: str) -> QuerySet[StoredProbeSet]:
    return StoredProbeSet.objects.filter(digest=digest)


def _ensure_row(digest: str) -> QuerySet[StoredProbeSet]:
    StoredProbeSet.objects.bulk_create([StoredProbeSet(digest=digest)], ignore_conflicts=True)
    return _row(digest)


def _renewing(row: QuerySet[StoredProbeSet]) -> Callable[[], None]:
    """A check for `interruptible` that keeps the hold, and still lets the caller interrupt."""
    callers, renewed_at = copy_context(), time.monotonic()

    def check() -> None:
        nonlocal renewed_at
        callers.run(allow_interruption)
        if time.monotonic() - renewed_at > settings.LEASE_SECONDS / RENEWALS_A_LEASE:
            row.update(held_until=lease_end())
            renewed_at = time.monotonic()

    return check
