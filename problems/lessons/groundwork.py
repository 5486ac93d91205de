"""Checks the patterns that a study list builds on, for the admin who edits it."""

import difflib
from collections import deque
from collections.abc import Container, Mapping, Sequence

from problems.lessons.models import StudyList

MOST_BASES = 10


def faults_in_groundwork(slug: str, builds_on: Sequence[str], kept: Container[str]) -> list[str]:
    """Those in `kept`, which it names already, may stay though they have left the roadmap."""
    if len(builds_on) > MOST_BASES:
        return [f"A pattern builds on at most {MOST_BASES} others."]
    others = {each.slug: each for each in StudyList.objects.exclude(slug=slug).defer("text")}
    patterns = [each.slug for each in others.values() if each.is_pattern]
    faults = []
    for base in builds_on:
        if base == slug:
            faults.append("A pattern cannot build on itself.")
        elif route := _route(base, slug, others):
            chain = ", which builds on ".join(route[1:])
            faults.append(f"That would make a cycle: {base} builds on {chain}.")
        elif base in patterns or base in kept:
            continue
        elif base in others:
            faults.append(f"The list {base} is not a pattern of the roadmap. Mark it as one first.")
        else:
            meant = difflib.get_close_matches(base, patterns, n=1)
            advice = f" Did you mean {meant[0]}?" if meant else ""
            faults.append(f"There is no list {base[:100]}.{advice}")
    return faults


def _route(start: str, goal: str, lists: Mapping[str, StudyList]) -> list[str]:
    """A shortest one, with both its ends, or none."""
    routes, queue = {start: [start]}, deque([start])
    while queue:
        slug = queue.popleft()
        for base in lists[slug].builds_on if slug in lists else ():
            if base not in routes:
                routes[base] = [*routes[slug], base]
                queue.append(base)
    return routes.get(goal, [])
