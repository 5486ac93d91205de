"""Checks the problems and lessons that a lesson or a list names, for the admin who edits it."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field

from problems.lessons.faults import Fault
from problems.lessons.models import Lesson, StudyList
from problems.models import Problem


@dataclass
class Findings:
    """`faults` stop a save. What `warnings` name is only left out for learners."""

    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


def examine(edited: Lesson | StudyList, stored: Lesson | StudyList) -> Findings:
    """A name that the stored text has already may stay: a site need not load every problem."""
    slugs = {
        "problem": set(Problem.objects.values_list("slug", flat=True)),
        "lesson": set(Lesson.objects.values_list("slug", flat=True)),
    }
    published = {
        "problem": set(Problem.objects.published().values_list("slug", flat=True)),
        "lesson": set(Lesson.objects.filter(is_published=True).values_list("slug", flat=True)),
    }
    kept = {(kind, slug) for _, kind, slug in _named_in(stored)}
    findings = Findings(list(edited.content.faults))
    for line, kind, slug in _named_in(edited):
        if slug in published[kind]:
            continue
        if slug in slugs[kind] or (kind, slug) in kept:
            state = "is not published" if slug in slugs[kind] else "is not on this site"
            words = f"The {kind} {slug} {state}, so learners do not see it."
            findings.warnings.append(Fault(line, words))
        else:
            # Comparing with every slug is slow, and the first few suggestions are help enough.
            advice = _advice(kind, slug, slugs) if len(findings.faults) < 10 else ""
            findings.faults.append(Fault(line, f"There is no {kind} {slug}.{advice}"))
    findings.faults.sort()
    return findings


def _named_in(material: Lesson | StudyList) -> Iterator[tuple[int, str, str]]:
    if isinstance(material, Lesson):
        return ((each.line, "problem", each.name) for each in material.content.exercises.values())
    return ((each.line, each.kind, each.slug) for each in material.content.items)


def _advice(kind: str, slug: str, slugs: dict[str, set[str]]) -> str:
    if kind == "problem" and slug in slugs["lesson"]:
        return " That is a lesson, which a list names as lesson: and its slug."
    meant = difflib.get_close_matches(slug, slugs[kind], n=1)
    return f" Did you mean {meant[0]}?" if meant else ""
