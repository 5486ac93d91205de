"""Keeping stored lessons and study lists in step with those that ship in problems/catalogue."""

import hashlib
import json
from pathlib import Path

from django.db import transaction

from problems.formats.kattis.documents import parse_mapping
from problems.lessons.models import BundledCopy, Lesson, StudyList
from problems.store.bundled import CATALOGUE

_FOLDERS: dict[str, type[Lesson | StudyList]] = {"lessons": Lesson, "lists": StudyList}
# Whether it is published is the site's own choice, and no edit.
_CONTENT = ("title", "summary", "minutes", "text")
_PLACE_ON_ROADMAP = ("is_pattern", "builds_on", "position")


def load_lessons_and_lists() -> None:
    """Adds what is new and updates what is unedited. What an admin has deleted stays so."""
    for folder, model in _FOLDERS.items():
        for path in sorted((CATALOGUE / folder).glob("*.yaml")):
            _load(path, model)


@transaction.atomic
def _load(path: Path, model: type[Lesson | StudyList]) -> None:
    name = f"{path.parent.name}/{path.stem}"
    values = parse_mapping(path.read_text("utf-8"), name)
    values["text"] = values["text"].strip()
    shipped = model(slug=path.stem, is_published=True, **values)
    copy, is_new = BundledCopy.objects.get_or_create(name=name)
    stored = model.objects.select_for_update().filter(slug=path.stem).first()
    if stored is None:
        if not is_new:
            return
    elif _fingerprint(stored) == copy.fingerprint != _fingerprint(shipped):
        shipped.pk, shipped.is_published = stored.pk, stored.is_published
    else:
        return
    shipped.save()
    copy.fingerprint = _fingerprint(shipped)
    copy.save()


def _fingerprint(material: Lesson | StudyList) -> str:
    content = [getattr(material, name, None) for name in _CONTENT]
    # Only where it has one, so that fingerprints stored without it still match.
    if any(place := [getattr(material, name, None) for name in _PLACE_ON_ROADMAP]):
        content += place
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()
