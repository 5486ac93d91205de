"""The roadmap: the study lists that are patterns, in the order in which to study them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from problems.lessons.models import StudyList


@dataclass(frozen=True)
class Pattern:
    """The tuples hold slugs. A site need not have all of `lessons` and `problems`."""

    slug: str
    title: str
    summary: str
    builds_on: tuple[str, ...]
    lessons: tuple[str, ...]
    problems: tuple[str, ...]


def load_patterns() -> list[Pattern]:
    """Those that are published, in one query. Each builds only on some that come before it."""
    lists = StudyList.objects.filter(is_pattern=True)
    ordered = _in_order_of_study([_pattern_of(each) for each in lists])
    return keep_only(ordered, {each.slug for each in lists if each.is_published})


def keep_only(patterns: Sequence[Pattern], slugs: Container[str]) -> list[Pattern]:
    """What built on a pattern that is left out builds on that one's groundwork instead."""
    kept = []
    stand_ins: dict[str, tuple[str, ...]] = {}
    for pattern in patterns:
        bases = tuple(dict.fromkeys(each for base in pattern.builds_on for each in stand_ins[base]))
        if pattern.slug in slugs:
            kept.append(replace(pattern, builds_on=bases))
        stand_ins[pattern.slug] = (pattern.slug,) if pattern.slug in slugs else bases
    return kept


def _pattern_of(study_list: StudyList) -> Pattern:
    items = study_list.content.items
    return Pattern(
        study_list.slug,
        study_list.title,
        study_list.summary,
        builds_on=tuple(study_list.builds_on),
        lessons=tuple(item.slug for item in items if item.kind == "lesson"),
        problems=tuple(item.slug for item in items if item.kind == "problem"),
    )


def _in_order_of_study(patterns: Sequence[Pattern]) -> list[Pattern]:
    """Each step takes the first that waits for no other."""
    waiting = {pattern.slug: pattern for pattern in patterns}
    placed: dict[str, Pattern] = {}
    while waiting:
        ready = (each for each in waiting.values() if waiting.keys().isdisjoint(each.builds_on))
        # The form refuses a cycle, but an upgrade may close one through a list that was edited.
        pattern = next(ready, None) or next(iter(waiting.values()))
        bases = tuple(slug for slug in pattern.builds_on if slug in placed)
        placed[pattern.slug] = replace(waiting.pop(pattern.slug), builds_on=bases)
    return list(placed.values())
