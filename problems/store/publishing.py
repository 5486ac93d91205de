"""Freezing a problem's draft into the revision that submissions are judged on."""

import hashlib
import json
from typing import Any

from django.db import transaction
from django.db.models import Max, Model
from django.forms import model_to_dict
from django.utils import timezone

from problems.models import Problem, Revision, StoredCase, StoredSolution, StoredTrap

_PLACE = ["id", "problem", "revision", "position"]
# Stored digests hold these columns, whatever their values. Add none: see `contents_of`.
_FIRST_COLUMNS: dict[type[Model], str] = {
    Revision: "signature time_seconds memory_mb output_mb comparison tolerance rules"
    " input_validators output_validators generated",
    StoredCase: "name input answer is_sample is_generated description hint full_feedback"
    " validator_flags",
    StoredSolution: "path language source own_expectations",
    StoredTrap: "name solutions explanation",
}


class PublishingError(Exception):
    """The draft is not fit to publish. The text says why."""


@transaction.atomic
def publish_draft(problem: Problem) -> Problem:
    """A draft that differs from the published revision in wording alone makes no new revision."""
    problem = Problem.objects.select_for_update(no_key=True).get(id=problem.id)
    draft = problem.revisions.get(number=None)
    check_complete(problem, draft)
    for name, value in draft.pending_wording.items():
        setattr(problem, name, value)

    digest = content_digest(draft)
    if problem.published_revision and problem.published_revision.content_digest == digest:
        draft.delete()
    else:
        draft.number = 1 + problem.revisions.aggregate(last=Max("number", default=0))["last"]
        draft.published_at = timezone.now()
        draft.pending_wording = {}
        draft.case_count, draft.sample_count = count_cases(draft)
        draft.content_digest = digest
        draft.save()
        problem.published_revision = draft
    problem.save()
    return problem


def count_cases(revision: Revision) -> tuple[int, int]:
    """All of them, and the samples."""
    are_samples = list(revision.cases.values_list("is_sample", flat=True))
    return len(are_samples), sum(are_samples)


def check_complete(problem: Problem, draft: Revision) -> None:
    """Raises PublishingError, naming all that a learner would miss."""
    missing = []
    if not draft.pending_wording.get("statement", problem.statement).strip():
        missing.append("no statement")
    if not draft.cases.exists():
        missing.append("no cases")
    elif lacks_sample(problem, draft):
        missing.append("no sample")
    if missing:
        raise PublishingError(
            f"{problem.slug} has {' and '.join(missing)}, so it cannot be published."
        )


def lacks_sample(problem: Problem, revision: Revision) -> bool:
    """The contest format lets a problem have none: learners then run inputs of their own."""
    if revision.cases.filter(is_sample=True).exists():
        return False
    # Only an import sets the credits.
    is_imported = "credits" in revision.pending_wording
    published = problem.published_revision
    never_had_one = is_imported or (published is not None and not published.sample_count)
    return not (revision.style.is_plain_text and never_had_one)


def content_digest(revision: Revision) -> str:
    """The same for two revisions that judge alike, whatever their wording."""
    if revision.content_digest:
        return revision.content_digest
    rows = [revision, *revision.cases.all(), *revision.solutions.all(), *revision.traps.all()]
    text = json.dumps([contents_of(row) for row in rows], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()


def contents_of(row: Model) -> dict[str, Any]:
    """A later column counts only once it is set, so that adding one republishes nothing.

    For the same reason, a later key inside a JSON column must be left out while it is unset.
    """
    first = _FIRST_COLUMNS[type(row)].split()
    defaults = {field.name: field.get_default for field in row._meta.fields}
    values = model_to_dict(row, exclude=_PLACE).items()
    return {name: value for name, value in values if name in first or value != defaults[name]()}
