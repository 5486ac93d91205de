"""Short marks of what an admin was shown, by which an action tells that it has changed since."""

import hashlib
import json
from collections.abc import Iterable

from problems.models import Problem, StoredCase
from problems.store.loading import newest_revision
from problems.store.publishing import content_digest, contents_of
from problems.store.wording import unpublished_wording


def stamp(value: object) -> str:
    """Of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def draft_stamp(problem: Problem) -> str:
    """Of all that publishing would hand to learners, and discarding would destroy."""
    revision = newest_revision(problem)
    current = Problem.objects.get(id=problem.id)
    return stamp([revision.number, content_digest(revision), unpublished_wording(current)])


def case_stamp(case: StoredCase) -> str:
    """The same in every revision that has the case, and at any position."""
    return stamp(contents_of(case))


def cases_stamp(cases: Iterable[StoredCase]) -> str:
    return stamp(sorted(map(case_stamp, cases)))
