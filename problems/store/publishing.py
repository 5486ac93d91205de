"""Freezing a problem's draft into the revision that submissions are judged on."""

import hashlib
import json
from typing import Any

from django.db import transaction
from django.db.models import Max, Model
from django.forms import model_to_dict
from django.utils import timezone

from problems.models import Problem, Revision


class PublishingError(Exception):
    """The draft is not fit to publish. The text says why."""


@transaction.atomic
def publish_draft(problem: Problem) -> Problem:
    """A draft that differs from the published revision in wording alone makes no new revision."""
    problem = Problem.objects.select_for_update(no_key=True).get(id=problem.id)
    draft = problem.revisions.get(number=None)
    check_complete(problem, draft)
    cases = list(draft.cases.all())
    for name, value in draft.pending_wording.items():
        setattr(problem, name, value)

    digest = content_digest(draft)
    if problem.published_revision and problem.published_revision.content_digest == digest:
        draft.delete()
    else:
        draft.number = 1 + problem.revisions.aggregate(last=Max("number", default=0))["last"]
        draft.published_at = timezone.now()
        draft.pending_wording = {}
        draft.case_count = len(cases)
        draft.sample_count = sum(case.is_sample for case in cases)
        draft.content_digest = digest
        draft.save()
        problem.published_revision = draft
    problem.save()
    return problem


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
    rows: list[Model] = [revision, *revision.cases.all()]
    rows += [*revision.solutions.all(), *revision.traps.all()]
    contents: list[dict[str, Any]] = [
        model_to_dict(row, exclude=["id", "problem", "revision", "position"]) for row in rows
    ]
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()
