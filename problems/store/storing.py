"""Turning a package into a problem's draft, or into its outline."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from problems.definition.case import CASE_DETAILS, Case
from problems.definition.package import Package, PackageError
from problems.definition.task import Validator
from problems.models import Blob, Problem, Revision, StoredCase, StoredSolution, StoredTrap
from problems.store.publishing import content_digest, count_cases, publish_draft
from sandbox.languages.signature import as_keys


@transaction.atomic
def store_package(package: Package, *, publish: bool, bundled_fingerprint: str = "") -> Problem:
    """Replaces the draft of the problem with the package's slug, making the problem if need be.

    Learners see no change until the draft is published. Raises PackageError or PublishingError,
    and then stores nothing.
    """
    wording = _wording(package)
    problem, _ = Problem.objects.select_for_update(no_key=True).get_or_create(
        slug=package.slug, defaults=wording
    )
    problem.is_edited = not bundled_fingerprint
    problem.bundled_fingerprint = bundled_fingerprint or problem.bundled_fingerprint
    problem.save()

    problem.revisions.filter(number=None).delete()
    draft = Revision.objects.create(problem=problem, pending_wording=wording, **_columns(package))
    _store_parts(draft, package)
    return publish_draft(problem) if publish else problem


@transaction.atomic
def store_outline(outline: Package, bundled_fingerprint: str) -> Problem:
    """Publishes a new problem that has only its samples yet."""
    problem = store_package(outline, publish=True, bundled_fingerprint=bundled_fingerprint)
    problem.revisions.update(is_outline=True, content_digest="")
    return problem


def fill_outline(outline: Revision, package: Package) -> None:
    """Call it with the problem locked. All is replaced, as Ladder may have been upgraded since."""
    row = Revision.objects.filter(id=outline.id)
    for parts in (outline.cases, outline.solutions, outline.traps):
        parts.all().delete()
    _store_parts(outline, package)
    cases, samples = count_cases(outline)
    row.update(is_outline=False, case_count=cases, sample_count=samples, **_columns(package))
    row.update(content_digest=content_digest(row.get()))
    shown = Problem.objects.filter(published_revision=outline)
    shown.update(updated_at=timezone.now(), **_wording(package))


def _columns(package: Package) -> dict[str, Any]:
    task = package.task
    return {
        "signature": as_keys(task.signature),
        **asdict(task.limits),
        "comparison": task.comparison.mode,
        "tolerance": task.comparison.tolerance,
        "rules": task.rules,
        "input_validators": [validator_keys(each) for each in task.input_validators],
        "output_validators": [validator_keys(each) for each in task.output_validators],
        "generated": asdict(package.generated) if package.generated else None,
    }


def _store_parts(revision: Revision, package: Package) -> None:
    StoredCase.objects.bulk_create(case_rows(revision, package.cases))
    StoredSolution.objects.bulk_create(
        StoredSolution(revision=revision, **asdict(each)) for each in package.solutions
    )
    StoredTrap.objects.bulk_create(
        StoredTrap(revision=revision, **asdict(trap)) for trap in package.traps
    )


def validator_keys(validator: Validator) -> dict[str, Any]:
    """`groups` came later, and would change the digest of every revision with a validator."""
    return {key: value for key, value in asdict(validator).items() if value or key != "groups"}


def _wording(package: Package) -> dict[str, Any]:
    wording = {
        "title": package.title,
        "difficulty": package.difficulty,
        "statement": package.statement,
        "topics": list(package.topics),
        # YAML has dates, and JSON has none.
        "study": json.loads(json.dumps(package.study, default=str)),
        "pictures": _store_files(package.pictures),
        "attachments": _store_files(package.attachments),
        "credits": asdict(package.credits),
    }
    try:
        Problem(slug=package.slug, **wording).clean_fields()
    except ValidationError as error:
        name, messages = next(iter(error.message_dict.items()))
        raise PackageError(f"The {name} cannot be stored: {messages[0]}") from error
    return wording


def _store_files(files: dict[str, bytes]) -> dict[str, str]:
    return dict(zip(files, Blob.objects.keep(files.values()), strict=True))


def store_data_ahead(cases: Sequence[Case]) -> None:
    """Keeps short the transaction that stores these cases, for which verdicts wait on SQLite."""
    Blob.objects.keep(part for case in cases for part in (case.data.input, case.data.answer))


def case_rows(draft: Revision, cases: Sequence[Case], start: int = 0) -> list[StoredCase]:
    """Stores their data. The rows are unsaved, and have positions from `start`."""
    inputs = Blob.objects.keep(case.data.input for case in cases)
    answers = Blob.objects.keep(case.data.answer for case in cases)
    return [
        StoredCase(
            revision=draft,
            position=start + index,
            input_id=inputs[index],
            answer_id=answers[index],
            **{name: getattr(case, name) for name in CASE_DETAILS},
        )
        for index, case in enumerate(cases)
    ]
