"""Turning a package into a problem's draft."""

import json
from dataclasses import asdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction

from problems.models import Blob, Problem, Revision, StoredCase, StoredSolution, StoredTrap
from problems.packages.package import Package, PackageCase, PackageError
from problems.publishing import publish_draft
from sandbox.limits import MEBIBYTE

_BYTES_A_QUERY = 16 * MEBIBYTE


@transaction.atomic
def store_package(package: Package, *, publish: bool, bundled_fingerprint: str = "") -> Problem:
    """Replaces the draft of the problem with the package's slug, making the problem if need be.

    Learners see no change until the draft is published. Raises PackageError or PublishingError,
    and then stores nothing.
    """
    wording = _wording(package)
    problem, _ = Problem.objects.select_for_update().get_or_create(
        slug=package.slug, defaults=wording
    )
    problem.is_edited = not bundled_fingerprint
    problem.bundled_fingerprint = bundled_fingerprint or problem.bundled_fingerprint
    problem.save()

    problem.revisions.filter(number=None).delete()
    task = package.task
    draft = Revision.objects.create(
        problem=problem,
        signature=asdict(task.signature) if task.signature else None,
        **asdict(task.limits),
        comparison=task.comparison.mode,
        tolerance=task.comparison.tolerance,
        rules=task.rules,
        input_validators=[asdict(each) for each in task.input_validators],
        output_validators=[asdict(each) for each in task.output_validators],
        generated=asdict(package.generated) if package.generated else None,
        pending_wording=wording,
    )
    _store_cases(draft, package.cases)
    StoredSolution.objects.bulk_create(
        StoredSolution(
            revision=draft,
            path=each.path,
            own_expectations=[asdict(expectation) for expectation in each.own_expectations],
            **asdict(each.solution),
        )
        for each in package.solutions
    )
    StoredTrap.objects.bulk_create(
        StoredTrap(revision=draft, **asdict(trap)) for trap in package.traps
    )
    return publish_draft(problem) if publish else problem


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
    blobs = {name: Blob.holding(content) for name, content in files.items()}
    Blob.objects.bulk_create(blobs.values(), batch_size=1, ignore_conflicts=True)
    return {name: blob.digest for name, blob in blobs.items()}


def _store_cases(draft: Revision, cases: tuple[PackageCase, ...]) -> None:
    blobs: dict[str, Blob] = {}

    def keep(data: bytes) -> str:
        blob = Blob.holding(data)
        blobs[blob.digest] = blob
        return blob.digest

    rows = [
        StoredCase(
            revision=draft,
            position=position,
            name=case.name,
            input_id=keep(case.data.input),
            answer_id=keep(case.data.answer),
            is_sample=case.is_sample,
            is_generated=case.is_generated,
            description=case.description,
            hint=case.hint,
            full_feedback=case.full_feedback,
            validator_flags=list(case.validator_flags),
        )
        for position, case in enumerate(cases)
    ]
    largest = max((blob.size for blob in blobs.values()), default=0)
    batch_size = 1 + _BYTES_A_QUERY // (largest + 1)
    Blob.objects.bulk_create(blobs.values(), batch_size=batch_size, ignore_conflicts=True)
    StoredCase.objects.bulk_create(rows)
